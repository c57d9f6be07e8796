"""The command line. It imports what a command needs only when that command runs."""

import atexit
import gc
import os
import sys


def main() -> None:
    # Before any import: modules and results are many small objects, and none of them is garbage.
    gc.set_threshold(100_000)
    # A picture's sums are small. Threads would gain nothing, and spin for seconds on a busy machine.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from letterbag.cli import terminal

    terminal.prepare()
    # Left to find the arguments itself, click on Windows would take the blanks ? and * for file names.
    status = run(sys.argv[1:], stops_at_once=True)
    atexit._run_exitfuncs()  # which _stop would skip
    _stop(status)


def run(arguments: list[str], stops_at_once: bool = False) -> int:
    """Run one command, and return its exit status. With `stops_at_once`, Ctrl-C ends the process."""
    import click

    from letterbag.cli import messages, output
    from letterbag.cli.group import letterbag
    from letterbag.errors import LetterbagError

    try:
        status = letterbag.main(arguments, "letterbag", standalone_mode=False)
        output.flush()
    except output.ClosedPipeError:
        return 0
    except (KeyboardInterrupt, click.Abort):
        if stops_at_once:
            _stop(output.INTERRUPTED)
        return output.INTERRUPTED
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
    except click.UsageError as error:
        from letterbag.cli.guesses import usage_message

        messages.say(f"Error: {usage_message(error)}")
    except LetterbagError as error:
        messages.complain(error)
    except MemoryError:
        messages.say("Error: This needs more memory than there is. Try a smaller puzzle or word list.")
    else:
        return int(status or 0)
    return output.BAD_INPUT


def _stop(status: int) -> None:
    """Without freeing each module and each word of a large list, or waiting for other threads' searches."""
    from letterbag.cli import output

    output.flush_if_possible()
    os._exit(status)
