import discord
import pytest
from discord import app_commands

from tests.loopback import BOT_ID
from tests.test_loopback.client import refused


async def test_a_picked_player_is_a_member_until_they_leave(client, people, owner):
    async def exclude(interaction, who: discord.User):
        await interaction.response.send_message(f"{type(who).__name__} {who.display_name}")

    async def picked(player):
        return await people.reply(await people.slash(1, "exclude", who=player))

    await client.offer(exclude)
    await owner.set_nickname(2, "Bo")
    assert (await picked(2), await picked(BOT_ID)) == ("Member Bo", "Member puzzles")
    await owner.remove_member(2)
    assert await picked(2) == "User player2"


async def test_interactions_carry_the_members_locale_and_the_servers(client, people, owner):
    async def play(interaction):
        locales = interaction.locale, interaction.guild_locale, interaction.guild.preferred_locale
        await interaction.response.send_message(" ".join(map(str, locales)))

    await client.offer(play)
    await owner.set_locale("es-ES")
    people.set_locale(2, "de")
    assert await people.reply(await people.slash(1, "play")) == "en-US es-ES es-ES"
    assert await people.reply(await people.slash(2, "play")) == "de es-ES es-ES"


def command(descriptions, choice_names, options=1):
    choices = [{"name": "a", "value": "a", "name_localizations": choice_names}]
    option = {"type": 3, "description": "d", "description_localizations": descriptions}
    options = [{**option, "name": f"o{i}", "choices": choices} for i in range(options)]
    return {"name": "top", "description": "d", "options": options}


async def test_only_the_longest_translation_counts_towards_a_commands_length(server, client):
    longest = dict.fromkeys(["de", "fr", "ru", "es-ES", "pt-BR"], "я" * 100)
    await client.http.bulk_upsert_global_commands(BOT_ID, [command(longest, longest, 25)])
    assert server.world.commands[0]["options"][0]["description_localizations"] == longest


@pytest.mark.invalid_requests
@pytest.mark.parametrize(
    ("descriptions", "choice_names"),
    [({"de": "x" * 101}, {}), ({}, {"de": "x" * 101}), ({"es": "x"}, {}), ({"de": ""}, {})],
)
async def test_a_translation_past_the_limits_is_refused(client, descriptions, choice_names):
    with refused(50035):
        await client.http.bulk_upsert_global_commands(BOT_ID, [command(descriptions, choice_names)])


async def test_translations_can_take_a_command_past_8000_characters(client):
    def group(texts):
        inner = [{**command(texts, texts, 25), "type": 1, "name": name} for name in "ab"]
        return {"name": "admin", "description": "d", "options": inner}

    await client.http.bulk_upsert_global_commands(BOT_ID, [group({"de": "x" * 70})])
    with refused(50035):
        await client.http.bulk_upsert_global_commands(BOT_ID, [group({"de": "x" * 80})])


async def test_a_follow_up_in_place_of_a_deferred_answer_is_noted(server, client, people):
    async def top(interaction, edit: bool):
        await interaction.response.defer(ephemeral=True, thinking=True)
        if edit:
            await interaction.edit_original_response(content="first")
        await interaction.followup.send("next")

    await client.offer(top)
    await people.slash(1, "top", edit=True)
    await server.until(lambda: people.posts, "the follow-up")
    assert server.deprecated == []
    assert await people.answer(await people.slash(2, "top", edit=False)) not in people.posts
    assert server.deprecated == ["a follow-up in place of a deferred answer"]


async def test_dm_permission_is_noted_and_contexts_are_not(server, client):
    @app_commands.allowed_contexts(guilds=True)
    async def current(interaction):
        pass

    @app_commands.guild_only()
    async def old(interaction):
        pass

    await client.offer(current)
    await client.offer(old)
    assert server.deprecated == ["dm_permission on the command old"]
