"""The page looks after its own connection."""

from collections.abc import Callable

from playwright.sync_api import WebSocketRoute, expect

from tests.browser import steps
from tests.browser.phone import Phone


def test_a_command_whose_answer_is_lost_is_resent_and_counts_once(
    new_phone: Callable[[str], Phone],
) -> None:
    phone = new_phone("Ann")
    commands: list[str | bytes] = []

    def go_silent_after_the_first_command(socket: WebSocketRoute) -> None:
        server = socket.connect_to_server()

        def from_page(frame: str | bytes) -> None:
            if '"command"' in str(frame):
                commands.append(frame)
                if len(commands) == 1:
                    server.on_message(lambda _: None)
            server.send(frame)

        socket.on_message(from_page)

    phone.page.clock.install()
    phone.page.route_web_socket("**/socket", go_silent_after_the_first_command)
    steps.open_room(phone, "Taboo")
    phone.tap("Chat")
    phone.fill("Message", "Anyone there?")
    phone.tap("Send")
    phone.page.clock.run_for(10_000)

    expect(phone.page.get_by_label("Message")).to_have_value("", timeout=5000)
    expect(phone.page.get_by_role("log").get_by_text("Anyone there?")).to_have_count(1)
    assert commands == [commands[0]] * 2


def test_an_unknown_token_is_replaced(new_phone: Callable[[str], Phone]) -> None:
    host, guest = new_phone("Ann"), new_phone("Bruno")
    for phone in (host, guest):
        phone.page.goto("/")
        phone.page.evaluate("localStorage.setItem('parlour.token', 'from-another-server')")
    steps.gather([host, guest])
    expect(host.tile("Bruno")).to_be_visible()


def test_a_link_to_no_room_says_so(new_phone: Callable[[str], Phone]) -> None:
    phone = new_phone("Ann")
    phone.page.goto("/r/0000")
    phone.sees("No room has that code")
    phone.screenshot("no-room")
