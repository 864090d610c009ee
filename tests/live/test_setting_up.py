"""From nothing to a working bridge, by `init` on a real terminal and by an import."""

import asyncio
import os
import pty
import re
import signal
from types import SimpleNamespace

import pytest

from tests.live.bot import DICEPIT
from tests.live.inbox import WAIT_LIMIT_S
from tests.live.server import HOST, unique

MATTERBRIDGE = """\
[irc.local]
Server="{server}"
Nick="{nick}"
[matrix.home]
Server="{url}"
Login="{account.user_id}"
Password="{account.password}"
[[gateway]]
name="main"
enable=true
inout=[{{account="irc.local", channel="{channel}"}}, {{account="matrix.home", channel="{room}"}}]
"""


@pytest.fixture
async def scene(ngircd, synapse, irc_user, matrix_user):
    channel, eve = unique("#"), await matrix_user(synapse, "eve")
    return SimpleNamespace(
        server=f"{HOST}:{ngircd.port}",
        url=synapse.url,
        nick=unique("pit"),
        account=await matrix_user(synapse, "pit"),
        channel=channel,
        room=await eve.create_room(),
        ada=await irc_user(ngircd.port, "ada", channel),
        eve=eve,
    )


async def init_on_a_terminal(config, dialogue):
    """Returns what the terminal showed."""
    ours, theirs = pty.openpty()
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    process = await asyncio.create_subprocess_exec(
        DICEPIT, "init", "-c", config, start_new_session=True, **streams
    )
    screen, shown = asyncio.StreamReader(), b""
    loop = asyncio.get_running_loop()
    loop.add_reader(ours, lambda: screen.feed_data(os.read(ours, 4096)))
    try:
        async with asyncio.timeout(WAIT_LIMIT_S):
            for question, answer in dialogue:
                shown += await screen.readuntil(question.encode())
                os.write(ours, f"{answer}\n".encode())
            shown += await screen.readuntil(b"Start the bot")
            assert await process.wait() == 0
    finally:
        loop.remove_reader(ours)
        os.close(ours)
        os.close(theirs)
    return shown.decode()


async def run_the_bridge(bot, scene):
    await bot.start()
    await bot.health(lambda health: health["ok"])
    scene.ada.say(scene.channel, "!seen marzipan")
    await scene.eve.hears("!seen marzipan")
    await scene.eve.say(scene.room, "!help me")
    await scene.ada.hears("!help me", sender=scene.nick)


async def test_init_makes_a_bridge(bot, scene):
    dialogue = [
        ("games or both", "bridge"),
        ("first network", "irc"),
        ("IRC server", scene.server),
        ("short name", "local"),
        ("Use TLS?", "n"),
        ("nick", scene.nick),
        ("no account): ", ""),
        ("Another network", "matrix"),
        ("Matrix ID", scene.account.user_id),
        ("short name", "home"),
        ("homeserver's URL", scene.url),
        ("Use service mode?", "n"),
        ("password: ", scene.account.password),
        ("Another network", "none"),
        ("Channels on local", scene.channel),
        ("Channels on home", scene.room),
        ("Admins", scene.eve.user_id),
        ("Who runs the bot", "ada"),
        ("The public URL", ""),
        ("Test the logins", "y"),
    ]
    shown = await init_on_a_terminal(bot.config, dialogue)
    assert shown.count("every channel is within reach") == 2
    assert "set `web.public_url`" in shown
    assert scene.account.password not in shown
    await run_the_bridge(bot, scene)
    assert "DEBUG" not in bot.log


async def test_an_import_makes_a_bridge_and_a_reload_takes_a_secrets_file_and_a_log_level(
    bot, scene, tmp_path
):
    source, secret = tmp_path / "matterbridge.toml", tmp_path / "secret"
    source.write_text(MATTERBRIDGE.format_map(vars(scene)))
    assert (await bot.command("import", "matterbridge", source)).status == 0
    await run_the_bridge(bot, scene)

    text = bot.config.read_text().replace("# log_level: info", "log_level: debug")
    bot.config.write_text(re.sub(f'"?{scene.account.password}"?', f"{{file: {secret}}}", text))
    for count, password in enumerate(("outdated", scene.account.password), 1):
        secret.write_text(f"{password}\n")
        bot.process.send_signal(signal.SIGHUP)
        await bot.health(lambda _, count=count: bot.log.count("web view is at") > count)
        await bot.health(lambda health: health["ok"])
    scene.ada.say(scene.channel, "more marzipan")
    await scene.eve.hears("more marzipan")
    await bot.logs(f"Said by local/~{scene.ada.nick} in local/{scene.channel}")
    await bot.logs(f"is queued for home/{scene.room}")
    await bot.logs("Confirmed line")
    assert not [each for each in ("marzipan", "outdated", scene.account.password, "syt_") if each in bot.log]
