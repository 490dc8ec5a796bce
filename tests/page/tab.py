"""One browser tab with the page in it, handled as a player would."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tests.support.client import PASSWORD, over_http

# Deal 8 opens with an Ace on pile_1, and on pile_7 a run of two that goes on pile_0.
OPENING = "8"
ACE, RUN = "AH1", ["8D1", "7D1"]


class Tab:
    def __init__(self, page, site):
        self.page = page
        self.site = site
        self.table = page.locator("#table")
        self.message = page.locator("#message-text")
        self.dialog = page.get_by_role("dialog")
        self.faults = []
        self._expected_failures = []
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", self._check_console)
        page.on("request", self._check_host)

    def allow_failure(self, text):
        """The browser logs every refused or broken request, however well the page copes."""
        self._expected_failures.append(text)

    def ready(self):
        self.page.locator("#table[data-version]:not([inert])").wait_for()
        return self

    @property
    def api(self):
        """A client that is logged in as this tab is."""
        token = self.page.evaluate("localStorage['little-forty.token']")
        return over_http(self.site).but(token=token)

    @property
    def game(self):
        """The game on the table, as the service has it."""
        return self.api.game({"id": self.table.get_attribute("data-game")})

    def load(self, position=OPENING):
        return self.resume(self.api.new_game(position=position))

    def resume(self, game):
        resume = "async id => (await import('./assets/client/game.js')).resume(id)"
        self.page.evaluate(resume, game["id"])
        return self

    @contextmanager
    def moving(self, versions=1):
        """Waits until what the block did has been answered and shown."""
        version = int(self.table.get_attribute("data-version"))
        yield
        expect(self.table).to_have_attribute("data-version", str(version + versions))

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

    def click(self, card):
        self.page.mouse.click(*self.point_on(self.card(card)))

    def draw(self):
        self.page.mouse.click(*self.point_on(self.place("stock")))

    def drag(self, card, place):
        self.page.mouse.move(*self.point_on(self.card(card)))
        self.page.mouse.down()
        self.page.mouse.move(*self.point_on(self.place(place)), steps=3)
        self.page.mouse.up()

    def press(self, label):
        """A button of the open dialog, or else of the page."""
        within = self.dialog if self.dialog.count() else self.page
        within.get_by_role("button", name=label, exact=True).click()

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def submit_login(self, button, username, password=PASSWORD):
        self.dialog.get_by_label("Username").fill(username)
        self.dialog.get_by_label("Password").fill(password)
        self.press(button)

    def log_in(self, username, password=PASSWORD, *, button="Log in"):
        self.press("Log in")
        self.submit_login(button, username, password)
        expect(self.page.locator("#open-account")).to_have_text(username)
        expect(self.dialog).to_have_count(0)

    def assert_shows_the_game(self):
        game = self.game
        shown = self.page.locator(".place:not([data-place='stock'])").evaluate_all(
            "all => all.map(p => [...p.querySelectorAll('.card')].map(c => c.dataset.card))"
        )
        assert shown == [game["waste"], *game["foundations"], *game["piles"]]
        assert self.place("stock").locator("b").text_content() == str(game["stock_count"])

    def _check_console(self, message):
        is_expected = any(text in message.text for text in self._expected_failures)
        if message.type in ("error", "warning") and not is_expected:
            self.faults.append(f"{message.text} ({message.location['url']})")

    def _check_host(self, request):
        if not request.url.startswith((f"{self.site}/", "data:")):
            self.faults.append(f"a request to {request.url}")
