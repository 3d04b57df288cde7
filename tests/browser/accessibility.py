"""What axe-core finds on a page."""

from pathlib import Path

from playwright.sync_api import Page

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"

SERIOUS_FINDINGS = """async () => {
    const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
    return violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .flatMap(({ id, nodes }) => nodes.map((at) => `${id} ${at.html} ${at.failureSummary}`));
}"""

_audited: set[str] = set()


def audit(page: Page, screen: str) -> None:
    """Fail on a serious or critical finding. An audit is slow, so each screen gets one."""
    if screen in _audited:
        return
    _audited.add(screen)
    if not page.evaluate("'axe' in window"):
        # The content security policy would refuse a script tag.
        page.evaluate(f"() => {{ {AXE.read_text('utf-8')} }}")
    findings = page.evaluate(SERIOUS_FINDINGS)
    assert not findings, f"{screen} is not accessible:\n" + "\n".join(findings)
