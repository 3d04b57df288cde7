"""From the laptop's welcome page to a TV, and what old browsers and odd voices get."""

from playwright.sync_api import expect

from tests.browser import steps
from tests.browser.puppets import Troupe
from tests.support import cloudflared
from tests.support.launch import Launched

VOICES = """
    window.spoken = [];
    window.SpeechSynthesisUtterance = class {};
    speechSynthesis.getVoices = () =>
        %s.map((name) => ({ name, voiceURI: name, lang: "en-GB", localService: true }));
    speechSynthesis.speak = ({ voice }) => spoken.push(voice?.name);
"""


def test_the_welcome_page_helps_and_shares(new_phone, tmp_path):
    laptop, stranger = new_phone("Ann"), new_phone("Stranger")
    laptop.page.set_viewport_size({"width": 1280, "height": 720})
    laptop.page.clock.install()
    with Launched(
        tmp_path, cloudflared.install(tmp_path), command=cloudflared.SHARING_PARLOUR
    ) as server:
        address = f"http://parlour.test:{server.port}"
        stranger.page.goto(f"{address}/?welcome")
        stranger.sees("Join a game")
        laptop.page.goto(f"{address}/?welcome#key=fromAnEarlierStart")
        laptop.sees("Join a game")
        laptop.page.goto(server.link.replace(server.url, address))
        laptop.sees("Waiting for the first phone")
        expect(laptop.page).to_have_url(f"{address}/?welcome")
        laptop.screenshot("welcome")
        laptop.page.clock.fast_forward(46_000)
        laptop.sees("No phone has got through yet")
        laptop.screenshot("welcome-help")

        laptop.tap("Host a game")
        laptop.page.go_back()
        laptop.sees_heading("Parlour is running")
        laptop.tap("Host a game")
        laptop.fill("Your name", "Ann")
        laptop.tap("Open the room")
        laptop.tap("Set up")
        steps.set_call(laptop)
        laptop.sees("works only on your own Wi-Fi")
        laptop.screenshot("welcome-local-link")
        laptop.tap("Friends far away")
        laptop.tap("Share on the internet")
        laptop.sees("This makes the server public")
        laptop.tap("Share on the internet")
        laptop.sees(f"https://{cloudflared.HOSTNAME}")
        laptop.sees("Open a room on this computer")
        expect(laptop.page.locator(".invite-link")).to_have_text(server.url)
        laptop.screenshot("welcome-sharing")
        laptop.page.get_by_role("button", name="Back to room").tap()
        laptop.sees(f"https://{cloudflared.HOSTNAME}/r/")
        expect(laptop.page.get_by_text("works only on your own Wi-Fi")).to_have_count(0)
        for browser in laptop, stranger:
            browser.page.goto("about:blank")


def test_a_far_visitor_is_offered_only_joining_and_the_host_sees_why_it_is_lost(
    new_phone, tmp_path
):
    laptop, far = new_phone("Ann"), new_phone("Far")
    laptop.page.set_viewport_size({"width": 1280, "height": 720})
    env = cloudflared.install(tmp_path) | {"PARLOUR_SHARE": "1"}
    with Launched(tmp_path, env, command=cloudflared.SHARING_PARLOUR) as server:
        address = cloudflared.last_call(tmp_path)["origin"].replace("127.0.0.1", "parlour.test")
        far.page.set_extra_http_headers({"X-Forwarded-For": "203.0.113.7"})
        for screen in "tv", "host", "alone", "":
            far.page.goto(f"{address}/?{screen}")
            far.sees("You can join a game here with its code or link")
            for offer in "Host a game", "Play alone", "Open the room", "new room":
                expect(far.page.get_by_role("button", name=offer)).to_have_count(0)
        far.screenshot("home-far-away")
        laptop.page.goto(server.link.replace("127.0.0.1", "parlour.test"))
        laptop.sees("Waiting for the first phone")
        cloudflared.cut_off(tmp_path)
        laptop.sees(cloudflared.NO_EDGE)
        laptop.screenshot("welcome-lost")
        for browser in laptop, far:
            browser.page.goto("about:blank")


def test_a_pasted_link_works_as_a_code_and_back_goes_home(server, new_phone):
    phone = new_phone("Phone")
    with Troupe(server, "classic", 2, starts=False) as troupe:
        phone.page.goto("/")
        phone.tap("Host a game")
        phone.page.go_back()
        phone.fill("Room code", f"Join us! http://192.168.1.20:8080/r/{troupe.code}?from=chat")
        phone.tap("Join a game")
        phone.sees("Ann saved you a seat")
        phone.page.goto("/")
        phone.tap("Use this screen as the TV")
        phone.screenshot("become-tv")
        phone.fill("Room code", troupe.code.lower())
        phone.tap("Show the room")
        phone.sees("Scan to join")


def test_a_browser_that_is_too_old_gets_a_sentence(new_phone):
    old, new = new_phone("Old"), new_phone("New")
    old.page.add_init_script("delete window.HTMLDialogElement")
    for phone in old, new:
        phone.page.goto("/")
    old.sees("this browser is too old for Parlour")
    new.sees("Join a game")
    expect(new.page.get_by_text("too old")).to_have_count(0)


def test_the_sound_test_ends_without_voices_and_a_voice_can_be_chosen(server, new_phone):
    mute, mac = new_phone("Mute"), new_phone("Mac")
    with Troupe(server, "classic", 2, starts=False) as troupe:
        for tv, names in (mute, []), (mac, ["Bubbles", "Daniel", "Moira"]):
            tv.page.add_init_script(VOICES % names + "navigator.audioSession = {}")
            tv.page.set_viewport_size({"width": 1280, "height": 720})
            tv.page.goto(f"/r/{troupe.code}/tv")
            tv.tap("Enable sound")
        mac.page.get_by_label("Voice").select_option(label="Moira")
        mac.screenshot("tv-voices")
        assert mac.page.evaluate("spoken") == ["Daniel", "Moira"]
        assert mac.page.evaluate("navigator.audioSession.type") == "playback"
        mute.sees("This device has no English voice")


def test_an_iphone_gets_a_video_that_it_will_heed_and_a_word_on_auto_lock(new_phone):
    phone = new_phone("Ann")
    phone.page.add_init_script("Object.defineProperty(navigator, 'userAgent', { value: 'iPhone' })")
    phone.allow_video()
    steps.open_room(phone)
    phone.sees("set Auto-Lock to Never")
    phone.tap("Copy link")
    video = phone.page.locator(".stay-awake")
    for name, value in {"paused": False, "muted": False, "loop": False, "videoWidth": 16}.items():
        expect(video).to_have_js_property(name, value)

    phone.tap("Menu")
    switch = phone.page.get_by_role("switch", name="Keep the screen on")
    switch.tap()
    expect(video).to_have_count(0)
    phone.screenshot("welcome-stay-awake")
    phone.page.reload()
    phone.tap("Menu")
    expect(switch).not_to_be_checked()
    expect(video).to_have_count(0)
    switch.tap()
    expect(video).to_have_count(1)


def test_chromium_gets_a_muted_video_that_is_large_enough_and_needs_no_switch(new_phone):
    phone = new_phone("Ann")
    phone.allow_video()
    steps.open_room(phone)
    video = phone.page.locator(".stay-awake")
    for name, value in {"paused": False, "muted": True, "clientHeight": 640}.items():
        expect(video).to_have_js_property(name, value)
    phone.tap("Menu")
    phone.sees("Who is here")
    expect(phone.page.get_by_role("switch")).to_have_count(0)
