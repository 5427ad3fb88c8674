"""Every sentence of the play page. The page has none of its own."""


def page_texts() -> dict[str, str]:
    """What never changes in a round. The HTML and the scripts ask for these by name."""
    return {
        "language": "en",
        "name": "Word search",
        "tab_title": "{title} · Word search",
        "loading": "Fetching your puzzle…",
        "needs_script": "This page needs JavaScript. You can also play in Discord.",
        "grid": "Letters",
        "blank": "Blank",
        "how_to_play": "Drag across a word, or tap its two ends.",
        "anchored": "Starting at {letter}. Now choose the word’s other end.",
        "wait_over": "You can guess again.",
        "over": "This round is over.",
        "closes": "Closes: {when}",
        "channel_grid": "Channel’s grid",
        "own_grid": "My grid",
        "go_own": "Play My grid",
        "hint": "Hint",
        "hint_question": "Take a hint?",
        "take_hint": "Take it",
        "cancel": "Not now",
        "bonus_words": "Bonus words",
        "standings": "This round",
        "nobody": "Nobody has found a word yet.",
        "share": "Share to the channel",
        "another": "Another puzzle",
        "help": "How to play",
        "help_words": (
            "Words hide in straight lines: across, down and diagonally, and often backwards. "
            "Other real words that you spot can earn a bonus."
        ),
        "help_pointer": (
            "Drag from one end of a word to the other, or tap its two ends. "
            "Pinch to zoom in on a large grid."
        ),
        "help_keys": (
            "With a keyboard, move with the arrows, or type a letter to jump to it. "
            "Press Enter on each end of a word. Escape lets go."
        ),
        "help_link": "This link is yours alone. Whoever has it plays as you.",
        "close": "Got it",
        "offline": "Offline. Keep playing: your lines are sent once you are back.",
        "not_sent": "That did not get through. Try again in a moment.",
        "dead_heading": "This link doesn’t work",
        "dead_text": (
            "It may be old, or not copied whole. Go back to Discord, and press Play for a new one."
        ),
        "elsewhere_heading": "This puzzle has moved",
        "elsewhere_text": "Go back to Discord, and press Play again. Your finds are safe.",
        "replaced_heading": "Open somewhere else",
        "replaced_text": "This puzzle is open in too many tabs, so this one is taking a rest.",
        "resume": "Play here",
    }
