"""`parlour` with short waits for its tunnel. Looking up the tunnel's name is a fault."""

import os
import sys
import traceback


def refuse_look_ups(event, arguments):
    if event.startswith("socket.get") and "example.org" in str(arguments):
        traceback.print_stack()
        os._exit(1)


if __name__ == "__main__":
    from parlour.cli import main
    from parlour.reach import tunnel

    sys.addaudithook(refuse_look_ups)
    tunnel.SECONDS_FOR_DNS /= 10
    tunnel._CHECK_SECONDS /= 10
    tunnel.READY_WITHIN_SECONDS = int(os.environ.get("READY_WITHIN", tunnel.READY_WITHIN_SECONDS))
    main()
