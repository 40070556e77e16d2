"""The `sidewise` command."""

import argparse
import asyncio
import io
import sys
from pathlib import Path

from sqlalchemy.exc import SQLAlchemyError

from bot import health
from bot.settings import Settings, load_settings
from bot.store import Database, StoreError
from engine import Refusal


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("sidewise", description="A Discord bot for old-school D&D fights.")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    commands.add_parser("run", help="start the bot (the default)")
    demo = commands.add_parser("demo", help="play a sample fight in the terminal, with no token")
    demo.add_argument("ruleset", nargs="?", default="whitebox", choices=["whitebox", "phased", "bx"])
    check = commands.add_parser("check", help="show how a party sheet, stat lines, a rules file or .env is understood")
    check.add_argument("file", type=Path)
    backup = commands.add_parser("backup", help="copy the database to a file, even while the bot runs")
    backup.add_argument("file", type=Path, nargs="?", help="a new file in DATA_DIR/backups if left out")
    restore = commands.add_parser("restore", help="replace the database with a backup, first backing up what is there")
    restore.add_argument("file", type=Path)
    commands.add_parser("health", help="exit with 0 only if the bot is connected to Discord")
    return parser


def main(argv: list[str] | None = None) -> None:
    arguments = _parser().parse_args(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # not every terminal has emoji
    try:
        _dispatch(arguments)
    except (Refusal, StoreError) as error:
        sys.exit(str(error))
    except SQLAlchemyError as error:
        cause = getattr(error, "orig", None) or type(error).__name__
        sys.exit(f"The database failed: {cause}. Check DATABASE_URL and the disk.")
    except BrokenPipeError:  # whatever was reading our output has stopped
        sys.exit(1)
    except OSError as error:
        sys.exit(
            f"{error.filename}: {error.strerror}"
            if error.filename
            else f"Could not connect: {error}. Check DATABASE_URL."
        )
    except KeyboardInterrupt:
        sys.exit(130)


def _dispatch(arguments: argparse.Namespace) -> None:
    # Imported as needed, since the health check runs often and has no use for discord.py.
    match arguments.command:
        case "demo":
            from bot.demo import play_demo

            asyncio.run(play_demo(arguments.ruleset))
        case "check":
            from bot.check import check_file

            print(check_file(arguments.file))
        case "backup" | "restore":
            asyncio.run(_copy(load_settings(), arguments.command, arguments.file))
        case "health":
            if not health.is_healthy(load_settings()):
                sys.exit("Sidewise is not connected to Discord.")
            print("Sidewise is connected to Discord.")
        case _:
            from bot.run import run

            run(load_settings())


async def _copy(settings: Settings, command: str, file: Path | None) -> None:
    from bot.store import backup

    database = Database(settings.url)
    try:
        if command == "restore" and file:
            kept = await backup.restore(database, file, settings.backups)
            print(f"Restored {file}." + (f" What was there before is in {kept}." if kept else ""))
        elif database.file and not database.file.exists():
            raise StoreError(
                f"There is no database at {database.file}. Run this where the bot runs, or set DATABASE_URL."
            )
        else:
            print(
                f"Backed up to {await backup.back_up(database, file or backup.backup_path(settings.backups, 'manual'))}"
            )
    finally:
        await database.close()
