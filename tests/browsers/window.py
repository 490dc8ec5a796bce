"""A browser's window with the page in it, handled as a player would."""

from contextlib import contextmanager

from selenium.common.exceptions import StaleElementReferenceException, WebDriverException
from selenium.webdriver import ActionChains
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browsers.site import WATCH
from tests.support.client import over_http
from tests.support.processes import PATIENCE

_SHOWN = """const [selector, label] = arguments;
    const within = label && document.querySelector("dialog[open]") || document;
    return [...within.querySelectorAll(selector)].find((node) =>
        node.checkVisibility({ visibilityProperty: true }) && !node.closest("[inert], :disabled")
        && (!label || node.textContent.trim() === label));"""
_CARDS = """const places = document.querySelectorAll("[data-place]:not([data-place='stock'])");
    return Object.fromEntries([...places].map((place) => [
        place.dataset.place,
        [...place.querySelectorAll("[data-card]")].map((card) => card.dataset.card),
    ]));"""
_IS_INSTALLED = """return navigator.serviceWorker.getRegistration()
    .then((found) => found?.active?.state === "activated");"""
_IS_STILL = """return document.getAnimations().every((each) =>
    each.playState !== "running" || each.effect.getTiming().iterations === Infinity);"""


class Window:
    def __init__(self, driver):
        self.driver = driver
        self.run = driver.execute_script
        self.site = None
        self._faults = []

    def until(self, check, despite=StaleElementReferenceException):
        """The first true value that `check` returns."""
        wait = WebDriverWait(self.driver, PATIENCE, 0.05, [despite])
        return wait.until(lambda _: check())

    def visit(self, site, path="/"):
        self._keep_faults()
        self.site = site
        self.driver.get(site.url + path)
        assert self.run("return 'faults' in window"), "errors at the start would go unseen"
        self.find("#table[data-game]")
        # On a busy machine, a request could time out behind those of the service worker.
        self.until(lambda: self.run(_IS_INSTALLED))

    def reload(self):
        self._keep_faults()
        # Firefox's own WebDriver command is a hard reload, which passes the service worker by.
        self.run("window.isOld = true; setTimeout(() => location.reload())")
        has_loaded = "return !window.isOld && document.readyState === 'complete'"
        # A script fails if its page goes while it runs.
        self.until(lambda: self.run(has_loaded), despite=WebDriverException)
        # The service worker's copy of the page has no such script.
        self.run(WATCH)
        self.find("#table[data-game]")

    def take_faults(self):
        """The page's uncaught errors, and what its security policy refused."""
        self._keep_faults()
        faults, self._faults = self._faults, []
        return faults

    def find(self, selector, label=None):
        """Waits until it is shown and can be used. With a label, an open dialog hides the rest."""
        return self.until(lambda: self.run(_SHOWN, selector, label))

    def expect_text(self, selector, text):
        self.until(lambda: text in self.find(selector).get_property("textContent"))

    def expect_no_dialog(self):
        self.until(lambda: not self.driver.find_elements(By.CSS_SELECTOR, "dialog[open]"))

    @property
    def api(self):
        """A client that is logged in as the page is."""
        token = self.until(lambda: self.run("return localStorage['little-forty.token']"))
        return over_http(self.site.url).but(token=token)

    @property
    def game_id(self):
        return self.find("#table[data-game]").get_dom_attribute("data-game")

    def cards(self):
        """The cards on the table, by place."""
        return self.run(_CARDS)

    def expect_on_top(self, place, cards):
        self.until(lambda: self.cards()[place][-len(cards) :] == cards)

    @contextmanager
    def dealing(self):
        earlier = self.game_id
        yield
        self.expect_no_dialog()
        self.until(lambda: self.game_id != earlier)

    def deal(self, number):
        self.click("#open-new-deal")
        self.fill("#deal-number input", number)
        with self.dealing():
            self.press("Deal")
        self.expect_text("#deal-facts", f"Deal {number}")

    def click(self, selector, label=None):
        self._pause()
        self.find(selector, label).click()

    def press(self, label):
        self.click("button", label)

    def fill(self, selector, text):
        field = self.find(selector)
        field.clear()
        field.send_keys(text)

    def keys(self, *keys):
        self._pause()
        ActionChains(self.driver).send_keys(*keys).perform()

    def touch(self, first, *others):
        """Puts a finger down on the first selector's element, and lifts it from the last's."""
        self._pause()
        actions = ActionBuilder(self.driver, mouse=PointerInput("touch", "finger"), duration=0)
        finger = actions.pointer_action.move_to_location(*self._top_of(first)).pointer_down()
        for selector in others:
            finger.move_to_location(*self._top_of(selector))
        finger.pointer_up()
        actions.perform()

    def _top_of(self, selector):
        """A point near the top, which is all that shows of a card inside a pile."""
        box = self.run("return arguments[0].getBoundingClientRect().toJSON()", self.find(selector))
        return round(box["x"] + box["width"] / 2), round(box["y"] + 8)

    def _pause(self):
        """Lets the cards land. The next press then begins a gesture of its own."""
        self.until(lambda: self.run(_IS_STILL))
        self.run("dispatchEvent(new PointerEvent('pointercancel'))")

    def _keep_faults(self):
        self._faults += self.run("return window.faults?.splice(0) ?? []")
