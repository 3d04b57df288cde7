import threading

import httpx
import pytest

from tests.support.remote import ClassicTable
from tests.support.server import Server


@pytest.mark.slow
def test_a_killed_server_keeps_every_acknowledged_move_token_and_chat_line(tmp_path):
    with Server(tmp_path) as server:
        table = ClassicTable(server)
        table.hunter.post(f"{table.lobby}/chat", {"content": "good luck"})
        table.play_until_the_witch()
        states = [table.state(player) for player in table.players]

        acknowledged, in_full_flow = [], threading.Event()

        def howl_until_the_server_dies():
            try:
                for number in range(100_000):
                    table.werewolf.post(f"{table.game}/chat", {"content": f"howl {number}"})
                    acknowledged.append(f"howl {number}")
                    if number == 20:
                        in_full_flow.set()
            except httpx.TransportError:
                return

        howler = threading.Thread(target=howl_until_the_server_dies)
        howler.start()
        assert in_full_flow.wait(30)
        server.kill()
        howler.join()
        server.start()

        assert [table.state(player) for player in table.players] == states
        assert states[0]["currentPhase"] == "NIGHT_WITCH"
        chat = table.werewolf.get(f"{table.game}/chat")
        howls = [line["content"] for line in chat if line["channel"] == "NIGHT_WOLVES"]
        assert acknowledged in (howls, howls[:-1])
        assert table.seer.get(f"{table.lobby}/chat")[0]["content"] == "good luck"
        assert table.play_to_the_end() == "VILLAGE"
