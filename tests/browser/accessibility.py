"""What axe-core finds on a page."""

from pathlib import Path

from playwright.sync_api import Page

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"

# Of the rules that axe runs by default, only those whose findings would fail the test.
SERIOUS_FINDINGS = """async () => {
    const { rules, tagExclude } = axe._audit;
    const runOnly = rules
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .filter(({ enabled, tags }) => enabled && !tags.some((tag) => tagExclude.includes(tag)))
        .map(({ id }) => id);
    const options = { runOnly, resultTypes: ["violations"], preload: false, selectors: false };
    const { violations } = await axe.run(options);
    return violations
        .flatMap(({ id, nodes }) => nodes.map((at) => `${id} ${at.html} ${at.failureSummary}`));
}"""

_audited: set[str] = set()


def audit(page: Page, screen: str) -> None:
    """Fail on a serious or critical finding. An audit is slow, so each screen gets one."""
    if screen in _audited:
        return
    _audited.add(screen)
    if not page.evaluate("'axe' in window"):
        # The content security policy would refuse a script tag, and `evaluate` is slower.
        session = page.context.new_cdp_session(page)
        session.send("Runtime.evaluate", {"expression": AXE.read_text("utf-8")})
        session.detach()
    findings = page.evaluate(SERIOUS_FINDINGS)
    assert not findings, f"{screen} is not accessible:\n" + "\n".join(findings)
