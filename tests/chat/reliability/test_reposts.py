"""A proxy bot deletes a member's message, and reposts it by webhook under another name."""

import pytest


@pytest.mark.parametrize("quickly", [True, False], ids=["before the verdict", "after it"])
@pytest.mark.parametrize("words", [["leek", "kale"], ["leek"]], ids=["mid-round", "last word"])
async def test_a_proxied_guess_counts_once_and_the_repost_shows_it(chat, quickly, words):
    await chat.start(words)
    original = await chat.say(1, "leek")
    if not quickly:
        await chat.quiet()
    repost = await chat.proxy(original)
    await chat.until(lambda: chat.world.reactions[repost] == ["✅"], "a reaction to the repost")
    assert chat.stored("SELECT user_id, verdict FROM guesses") == [(chat.id_of(1), "found")]


async def test_each_repost_shows_its_own_verdict(chat):
    await chat.start()
    originals = [await chat.say(player, "leek") for player in (1, 2)]
    reposts = [await chat.proxy(original) for original in originals]
    await chat.quiet()
    assert [chat.world.reactions[repost] for repost in reposts] == [["✅"], ["🔁"]]


async def test_a_webhook_that_repeats_no_deleted_guess_gets_nothing(chat):
    await chat.start()
    original = await chat.say(1, "leek")
    other_text = await chat.say(5, "kale", webhook=True)
    await chat.owner.delete_message(original)
    await chat.say(2, "onion")
    not_deleted = await chat.say(5, "onion", webhook=True)
    chat.pass_time(30)
    too_late = await chat.say(5, "leek", webhook=True)
    await chat.quiet()
    assert not any(chat.world.reactions[one] for one in (other_text, not_deleted, too_late))
