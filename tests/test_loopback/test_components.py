import discord
import pytest
from discord import ui

from tests.loopback import buttons_of, fields_of, links_of, text_of
from tests.test_loopback.client import refused


class Grid(ui.View):
    def __init__(self):
        super().__init__()
        self.add_item(ui.Button(label="Open the page", url="https://example.org/play"))
        self.add_item(ui.Button(label="Share", disabled=True))

    @ui.button(label="Hint me later", emoji="💡")
    async def later(self, interaction, button):
        await interaction.response.defer()
        await interaction.edit_original_response(content="hinted later")

    @ui.button(label="Hint")
    async def now(self, interaction, button):
        await interaction.response.edit_message(content="hinted", view=None)

    @ui.select(options=[discord.SelectOption(label="This week", value="week")])
    async def period(self, interaction, select):
        await interaction.response.edit_message(content=select.values[0])


@pytest.fixture
async def grid(client, people):
    async def play(interaction):
        await interaction.response.send_message("grid", view=Grid(), ephemeral=True)

    await client.offer(play)
    return await people.answer(await people.slash(1, "play"))


async def test_a_button_updates_its_private_message(people, grid):
    assert await people.reply(await people.press(1, grid, "Hint")) == "hinted"
    assert (people.private_messages(1), people.private_messages(2)) == ([grid], [])
    assert (buttons_of(grid), people.posts) == ([], [])


async def test_a_deferred_update_edits_the_same_message(people, grid):
    assert await people.answer(await people.press(1, grid, "later")) is grid
    assert text_of(*people.private_messages(1)) == "hinted later"


async def test_a_select_menu_gives_the_value_of_a_label(people, grid):
    assert await people.reply(await people.choose(1, grid, "This week")) == "week"


async def test_links_and_disabled_buttons_never_reach_the_bot(people, grid):
    assert links_of(grid) == {"Open the page": "https://example.org/play"}
    assert buttons_of(grid) == ["Hint me later", "Hint"]
    with pytest.raises(LookupError, match="is a link"):
        await people.press(1, grid, "Open")
    with pytest.raises(PermissionError, match="disabled"):
        await people.press(1, grid, "Share")


async def test_a_private_message_cannot_be_reached_through_its_channel(channel, grid):
    with refused(10008):
        await channel.get_partial_message(int(grid["id"])).edit(content="new")


async def test_two_buttons_cannot_share_an_id(channel):
    view = ui.View()
    for label in ("Play", "Hint"):
        view.add_item(ui.Button(label=label, custom_id="same"))
    with refused(50035):
        await channel.send(view=view)


class ListForm(ui.Modal, title="Edit"):
    about = ui.TextDisplay("The grid")
    words = ui.Label(text="Words", component=ui.TextInput(default="leek", max_length=9))
    language = ui.Label(
        text="Language",
        component=ui.Select(
            options=[
                discord.SelectOption(label="English", value="en", default=True),
                discord.SelectOption(label="German", value="de"),
            ]
        ),
    )
    dailies = ui.Label(text="For dailies only", component=ui.Checkbox(default=True))
    days = ui.Label(
        text="Days",
        component=ui.CheckboxGroup(
            required=False, options=[discord.CheckboxGroupOption(label=day) for day in ("Mo", "Tu")]
        ),
    )

    async def on_submit(self, interaction):
        values = [self.words.component.value, *self.language.component.values]
        values += [self.dailies.component.value, self.days.component.values]
        await interaction.response.send_message(str(values))


class PrizeForm(ui.Modal, title="Prize"):
    mode = ui.Label(
        text="Mode",
        component=ui.RadioGroup(
            options=[
                discord.RadioGroupOption(label=m, default=m == "race") for m in ("race", "solo")
            ]
        ),
    )
    who = ui.Label(text="Who", component=ui.UserSelect())
    file = ui.Label(text="File", component=ui.FileUpload())

    async def on_submit(self, interaction):
        data, (who,) = await self.file.component.values[0].read(), self.who.component.values
        await interaction.response.send_message(f"{self.mode.component.value} {who.name} {data}")


async def opened(client, people, form):
    async def edit(interaction):
        await interaction.response.send_modal(form)

    await client.offer(edit)
    return await people.slash(1, "edit")


async def test_a_form_shows_its_defaults_and_submits_them_untouched(client, people):
    form = await opened(client, people, ListForm())
    assert text_of(form.modal) == "The grid"
    defaults = {"Words": "leek", "Language": ["en"], "For dailies only": True, "Days": []}
    assert fields_of(form) == defaults
    assert await people.reply(await people.submit(1, form)) == "['leek', 'en', True, []]"


async def test_a_form_is_filled_in_order_or_by_name(client, people):
    form = await opened(client, people, ListForm())
    sent = await people.submit(1, form, "kale", "German", dailies=False, days=["Mo", "Tu"])
    assert await people.reply(sent) == "['kale', 'de', False, ['Mo', 'Tu']]"


@pytest.mark.parametrize(
    "answers", [{"words": ""}, {"words": "x" * 10}, {"language": ["en", "de"]}]
)
async def test_a_form_that_breaks_its_own_limits_is_not_submitted(client, people, answers):
    form = await opened(client, people, ListForm())
    with pytest.raises(ValueError, match="would not submit"):
        await people.submit(1, form, **answers)


async def test_a_form_takes_a_radio_button_a_member_and_a_file(client, people):
    form = await opened(client, people, PrizeForm())
    assert fields_of(form)["Mode"] == "race"
    sent = await people.submit(1, form, "solo", 2, ("a.txt", b"leek"))
    assert await people.reply(sent) == "solo player2 b'leek'"
