from unittest.mock import Mock

from parlour.server.connection_limits import MOST_UNREAD_BYTES, UnreadOutput


def test_the_client_with_the_most_unread_output_is_dropped():
    unread, (slow, deaf, caught_up) = UnreadOutput(), (Mock(), Mock(), Mock())
    unread.add(caught_up, MOST_UNREAD_BYTES)
    unread.clear(caught_up)
    unread.add(deaf, MOST_UNREAD_BYTES - 10)
    unread.add(slow, 10)
    assert not deaf.abort.called
    unread.add(slow, 1)
    assert [each.abort.called for each in (slow, deaf, caught_up)] == [False, True, False]
