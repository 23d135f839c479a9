local test, expect = ...
local links = require("docs.links")
local scratch = require("support.scratch")

test("every link of the manual leads somewhere, and every page is linked to", function()
  expect.equal(links.faults("."), "")
end)

test("a missing file, a missing heading and a lost page are each found", function()
  local faults = links.faults(scratch.folder {
    ["CHANGELOG.md"] = "",
    ["README.md"] = "[a](docs/one/a.md#the-gait-run-command) [b](docs/b.md) [c](https://example.org/c#d)",
    ["docs/one/a.md"] = "# The `gait run` command\n[up](../../README.md) [down](#below)",
    ["docs/lost.md"] = "",
  })
  expect.equal(
    faults,
    "README.md: there is no docs/b.md\ndocs/one/a.md: docs/one/a.md has no heading #below\nnothing links to docs/lost.md"
  )
end)
