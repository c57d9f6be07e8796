"""The main jobs in WebKit, which is the engine of every browser on an iPhone."""

import os
import shutil
import subprocess
import time

import drawing
import pytest
from browsing import BOARD, POSITION
from screens import GAME, screenshot
from selenium import webdriver

import letterbag

# A grid gets its size just before it is painted, and the driver is quick enough to click before that.
_FIND = """const [selector, text, done] = arguments;
const found = [...document.querySelectorAll(selector)].find(part => part.getClientRects().length &&
    !part.closest("[inert]") && (!text || part.textContent.trim() === text));
requestAnimationFrame(() => requestAnimationFrame(() => done(found?.isConnected ? found : null)))"""


class Safari:
    def __init__(self, driver, address):
        self.driver, self.address = driver, address

    def open(self, query=""):
        self.driver.get(self.address + query)
        self.find("#content > *")

    def find(self, selector, text=None):
        for _ in range(600):
            if found := self.driver.execute_async_script(_FIND, selector, text):
                return found
            time.sleep(0.05)
        raise AssertionError(f"No {selector} says {text}: {self.driver.find_element('id', 'answer').text}")

    def press(self, text):
        self.find("a, button", text).click()

    def type(self, keys):
        webdriver.ActionChains(self.driver).send_keys(keys).perform()

    def give(self, path):
        self.driver.find_element("id", "file").send_keys(str(path))

    def shows(self, count, noun):
        self.find("#answer:not([aria-busy]) #status b", f"{count:,} {noun}")

    def colour_of(self, selector):
        return self.find(selector).value_of_css_property("background-color")


@pytest.fixture(scope="module")
def webkit():
    if not all(map(shutil.which, ["WebKitWebDriver", "Xvfb"])):
        pytest.skip("no WebKitWebDriver or Xvfb was found")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            env = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=env)
            with webdriver.WebKitGTK(service=service) as driver:
                driver.set_window_size(480, 760)
                yield driver
        finally:
            screen.terminate()


@pytest.fixture
def safari(webkit, server):
    (page := Safari(webkit, server.address)).open()
    webkit.execute_script("localStorage.clear()")
    page.open()
    return page


def test_a_board_is_typed_traced_and_compared(safari):
    safari.press("Boggle")
    safari.find("#board input").click()
    safari.type(BOARD)
    safari.shows(letterbag.solve_grid(BOARD, game="boggle").count, "words")
    safari.find("[data-word=pirates]").click()
    safari.find("#detail .meaning", letterbag.define("pirates"))
    assert len(safari.driver.find_elements("css selector", ".ink path")) == 6
    assert safari.find("#board .cell").size["width"] > 40
    safari.press("Compare")
    safari.find(".mode.rack b", f"{letterbag.compare(BOARD, game='boggle').rack.count:,}")


def test_a_crossword_is_typed_played_and_there_next_time(safari):
    safari.open(f"?position={POSITION}&game=wwf")
    safari.find("#rack").send_keys("aejnosv")
    best = (plays := letterbag.solve_position(POSITION, rack="aejnosv", game="wwf", sort="value"))[0]
    safari.shows(plays.count, "plays")
    colours = [
        safari.colour_of(f"#position {x}") for x in (".filled", "[data-bonus='']", "[data-bonus=tw]", "")
    ]
    assert len(set(colours)) == 4
    safari.find(".word").send_keys(webdriver.Keys.ENTER)
    safari.find("#rack").send_keys("e_")
    after = letterbag.solve_position(f"{POSITION}, {best.play}", rack=f"{best.leave}e_", game="wwf")
    safari.shows(after.count, "plays")
    safari.open()
    safari.find(".begun").click()
    safari.shows(after.count, "plays")


def test_a_screenshot_is_read_and_checked(safari, tmp_path):
    (path := tmp_path / "a.png").write_bytes(drawing.saved(screenshot(GAME, "AEJORST")))
    safari.give(path)
    safari.shows(letterbag.solve_position(GAME, rack="aejorst", game="wwf").count, "plays")
    assert safari.find(".loupe img").get_property("naturalWidth") > 0
    safari.press("All correct")
    assert safari.driver.find_elements("css selector", ".unsure") == []


def test_the_daily_puzzles(safari):
    safari.press("Wordle")
    safari.find("#rack").send_keys("crane")
    safari.find("#guess-0-1").click()
    safari.shows(letterbag.wordle("crane:.y...").count, "possible answers")
    safari.open("?view=boxed")
    safari.find("#rack").send_keys("atkhrifeslun")
    safari.shows(len(list(letterbag.boxed("atkhrifeslun"))), "solutions")
    safari.find("#box .path path")
    safari.open("?game=spelling-bee")
    safari.find("#rack").send_keys("ndegilt")
    safari.shows(letterbag.solve_rack("ndegilt", game="spelling-bee").count, "words")


def test_a_doubtful_file_is_asked_about(safari, tmp_path):
    (path := tmp_path / "board.txt").write_text(BOARD.replace("/", "\n") + "\nhaha")
    safari.press("Any board")
    safari.give(path)
    safari.press("Use it")
    safari.shows(letterbag.solve_grid(BOARD).count, "words")


def test_my_list_is_stored_and_made_into_a_puzzle(safari):
    safari.press("My list")
    safari.find("#list-words").send_keys("otter", webdriver.Keys.RETURN, "seal")
    safari.press("Use these words")
    safari.shows(2, "words")
    safari.open()
    safari.press("Make")
    safari.shows(2, "words from your list")
    assert safari.find("#sheet").size["height"] > 300
    safari.press("My list")
    safari.press("Forget it")
    safari.find(".state h2", "Use your own word list")
