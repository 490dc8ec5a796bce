"""One browser tab with the page in it, handled as a player would."""

import time
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.support.client import PASSWORD, over_http
from tests.support.processes import PATIENCE, eventually

# Deal 8 opens with an Ace on pile_1, and on pile_7 a run of two that goes on pile_0.
OPENING = "8"
ACE, RUN = "AH1", ["8D1", "7D1"]
_FOUR_PASSES = " r ".join([" ".join("d" * 22)] * 4)
# Its one move left, pile_0 to pile_1, leaves it stuck.
WASTED_STOCK = f"104 {_FOUR_PASSES}"
ONLY_SHUTTLING = f"519 {_FOUR_PASSES}"
_CALLS_THAT_END_A_TOKEN = {
    *("POST players", "POST tokens", "POST me/guests", "DELETE tokens/current", "DELETE me")
}
# In the page, since the browser reports no end for a request that outlives its document.
_COUNT_UNANSWERED = """{
    const real = fetch;
    window.unanswered = 0;
    window.fetch = (...given) => {
        unanswered += 1;
        return real(...given).finally(() => (unanswered -= 1));
    };
}"""


def phone(width, height):
    return {"viewport": {"width": width, "height": height}, "has_touch": True, "is_mobile": True}


DESKTOP = {"viewport": {"width": 1280, "height": 720}}
PHONE, SMALL_PHONE, PHONE_ON_ITS_SIDE = phone(375, 667), phone(320, 568), phone(740, 330)


class Tab:
    def __init__(self, page, site):
        self.page = page
        self.site = site
        self.table = page.locator("#table")
        self.message = page.locator("#message-text")
        self.sign = page.locator("#saving")
        self.dialog = page.get_by_role("dialog")
        self.faults = []
        self._expected_failures = []
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", self._check_console)
        page.on("request", self._check_host)
        page.context.on("request", self._note_end_of_token)
        page.add_init_script(_COUNT_UNANSWERED)

    def allow_failure(self, text):
        """The browser logs every refused or broken request, however well the page copes."""
        self._expected_failures.append(text)

    def ready(self):
        self.page.locator("#table[data-game]:not([inert])").wait_for()
        return self

    def settled(self):
        """Once the service knows the player and the game, and the solver has loaded."""
        self.ready().page.locator("body[data-started]").wait_for(state="attached")
        return self.idle()

    def idle(self):
        """Once every call to the API has its answer.

        Set-up ends with this, or a late call would meet the test's outage, logout or clock jump.
        """
        eventually(lambda: self.call("flush") or not self.page.evaluate("unanswered"))
        return self

    @property
    def api(self):
        """A client that is logged in as this tab is."""
        token = eventually(lambda: self.page.evaluate("localStorage['little-forty.token']"))
        return over_http(self.site).but(token=token)

    @property
    def game(self):
        """The game on the table, as the service has it once every move has been sent."""
        self.call("flush")
        return self.stored_game

    @property
    def stored_game(self):
        return self.api.game({"id": self.table.get_attribute("data-game")})

    def load(self, position=OPENING):
        return self.resume(self.api.new_game(position=position))

    def load_secret(self, **body):
        """Deals a game whose draws need the service. Returns a click that does not."""
        while True:
            game = self.api.new_game(**body)
            for click in game["clicks"]:
                if click["count"] == 1:
                    self.resume(game)
                    return click

    def resume(self, game):
        self.call("resume", game["id"])
        expect(self.table).to_have_attribute("data-game", game["id"])
        return self.idle().pause()

    @contextmanager
    def moving(self, changes=1):
        """Waits until what the block did has been shown."""
        before = int(self.table.get_attribute("data-changes"))
        yield
        expect(self.table).to_have_attribute("data-changes", str(before + changes))

    @contextmanager
    def dealing(self):
        earlier = self.table.get_attribute("data-game")
        yield
        expect(self.table).not_to_have_attribute("data-game", earlier)
        expect(self.dialog).to_have_count(0)

    def card(self, card):
        return self.page.locator(f"#table [data-card='{card}']")

    def place(self, place):
        return self.page.locator(f"[data-place='{place}']")

    def cards_in(self, place):
        return (
            self.place(place).locator(".card").evaluate_all("all => all.map(c => c.dataset.card)")
        )

    def point_on(self, locator):
        """Near the top, which is all that shows of a card inside a pile."""
        box = locator.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + 8

    def pause(self):
        """As if half a second had passed, so that the next press begins a gesture of its own."""
        self.page.evaluate("dispatchEvent(new PointerEvent('pointercancel'))")
        return self

    def click(self, card):
        self.pause()
        self.page.mouse.click(*self.point_on(self.card(card)))

    def draw(self):
        self.pause()
        self.page.mouse.click(*self.point_on(self.place("stock")))

    def drag(self, card, place):
        self.page.mouse.move(*self.point_on(self.card(card)))
        self.page.mouse.down()
        self.page.mouse.move(*self.point_on(self.place(place)), steps=3)
        self.page.mouse.up()

    def touch(self, *points, at=None):
        """Puts a finger down on the first point, and lifts it from the last. `at` is in seconds."""
        screen = self.page.context.new_cdp_session(self.page)
        steps = [("Start", points[:1]), *[("Move", [point]) for point in points[1:]], ("End", [])]
        start = at or time.time()
        for index, (kind, fingers) in enumerate(steps):
            event = {"type": f"touch{kind}", "touchPoints": [{"x": x, "y": y} for x, y in fingers]}
            # So quick that the finger lifts while it moves.
            event["timestamp"] = start + index / 100
            screen.send("Input.dispatchTouchEvent", event)

    def play(self, move):
        """Makes one of the API's moves by keyboard."""
        if move["type"] != "move":
            return self.keys("d")
        source, target = (_key_of(move[end]) for end in ("source", "target"))
        return self.keys(source, *["ArrowUp"] * (move["count"] - 1), "Space", target, "Space")

    def win(self, game):
        """Plays the last move of a win on the page, and the others through the API."""
        *moves, last = self.api.hint(game, "&line=true")["line"]
        self.resume(self.api.play(game, *moves)).play(last)
        expect(self.dialog).to_contain_text("You won!")

    def set_hidden(self, is_hidden):
        """Headless Chromium never hides a tab."""
        script = """hidden => {
            const visibilityState = hidden ? "hidden" : "visible";
            for (const [name, value] of Object.entries({ hidden, visibilityState }))
                Object.defineProperty(document, name, { value, configurable: true });
            document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
        }"""
        self.page.evaluate(script, is_hidden)

    def button(self, label):
        """A button of the open dialog, or else of the page. The first, if there are two."""
        within = self.dialog if self.dialog.count() else self.page
        return within.get_by_role("button", name=label, exact=True).first

    def press(self, label):
        self.pause().button(label).click()

    def keys(self, *keys):
        self.pause()
        for key in keys:
            self.page.keyboard.press(key)

    def choose_game(self, name):
        self.dialog.get_by_label(name, exact=True).check()

    def figures(self):
        """The open dialog's figures, by name."""
        expect(self.dialog.locator("dd").first).to_be_visible()
        names, values = (self.dialog.locator(tag).all_text_contents() for tag in ("dt", "dd"))
        return dict(zip(names, values, strict=True))

    def submit_login(self, button, username, password=PASSWORD):
        self.dialog.get_by_label("Username").fill(username)
        self.dialog.get_by_label("Password").fill(password)
        self.press(button)

    def log_in(self, username, password=PASSWORD, *, button="Log in"):
        self.press("Log in")
        self.submit_login(button, username, password)
        expect(self.page.locator("#open-account")).to_have_text(username)
        expect(self.dialog).to_have_count(0)
        self.idle()

    def assert_shows_the_game(self):
        game = self.game
        shown = self.page.locator(".place:not([data-place='stock'])").evaluate_all(
            "all => all.map(p => [...p.querySelectorAll('.card')].map(c => c.dataset.card))"
        )
        assert shown == [game["waste"], *game["foundations"], *game["piles"]]
        assert self.place("stock").locator("b").text_content() == str(game["stock_count"])

    def call(self, method, *arguments):
        """Calls the page's client, as in `flush` or `account.useToken`."""
        script = f"""async (given) => {{
            const {{ client }} = await import(document.querySelector("script[src]").src);
            await client.{method}(...given);
        }}"""
        self.page.evaluate(script, list(arguments))

    def follow_hints(self):
        """Plays hints until none offers a move. In the page, since a game takes hundreds."""
        script = """async (patience) => {
            const offer = () => document.querySelector("#message-actions .primary")?.textContent;
            const press = (key) => dispatchEvent(new KeyboardEvent("keydown", { key }));
            let onChange = () => {};
            const parts = { subtree: true, childList: true };
            const message = document.querySelector("#message");
            new MutationObserver(() => onChange()).observe(message, parts);
            const turn = () => new Promise((resolve, reject) => {
                onChange = resolve;
                setTimeout(reject, patience, new Error(`No hint after ${texts.at(-1)}`));
            });
            const texts = [];
            for (;;) {
                press("h");
                while (!offer() || offer() === "How to play") await turn();
                if (offer() === "Get a hint") await turn();
                else if (offer() !== "Play it") return texts;
                else {
                    texts.push(document.querySelector("#message-text").textContent);
                    press("h");
                    while (offer() === "Play it") await turn();
                }
            }
        }"""
        return self.page.evaluate(script, PATIENCE * 1000)

    def expect_sent(self):
        expect(self.sign).to_have_attribute("data-state", "saved")

    def _check_console(self, message):
        expected = [*self._expected_failures, "Service Worker registration blocked"]
        is_expected = any(text in message.text for text in expected)
        if message.type in ("error", "warning") and not is_expected:
            self.faults.append(f"{message.text} ({message.location['url']})")

    def _note_end_of_token(self, request):
        """A login or a logout can overtake a request that carries the former token."""
        call = f"{request.method} {request.url.partition('/v1/')[2]}"
        if call in _CALLS_THAT_END_A_TOKEN and "authorization" in request.headers:
            self.allow_failure("401")

    def _check_host(self, request):
        if not request.url.startswith((f"{self.site}/", "data:")):
            self.faults.append(f"a request to {request.url}")


def _key_of(place):
    kind, _, index = place.partition("_")
    return str((int(index) + 1) % 10) if kind == "pile" else kind[0]
