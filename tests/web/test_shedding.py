import gc
import weakref

from letterbag.kinds.rack import RackOptions
from letterbag.solving.settings import Settings
from letterbag.web.api import Api
from letterbag.web.served import Served
from letterbag.web.shedding import Caches


def test_what_requests_left_behind_is_freed_and_comes_back():
    served = Served(Settings.of(None, {}), {})
    caches, request = Caches(served), {"puzzle": "chat", "wordlist": "french"}
    count = Api(served).routes["rack"](request).content["count"]
    french = weakref.ref(served.keywords(request, RackOptions)[0])
    assert french() is not None
    list(caches.let_go())
    gc.collect()
    assert french() is None
    assert Api(served).routes["rack"](request).content["count"] == count
