import type { Page } from "../dist/index.js";

/** Describes each label in the page's plots that is clipped, overlaps another, or repeats one of the same axis. */
export function findLabelDefects(page: Pick<Page, "$$eval">): Promise<string[]> {
  return page.$$eval("figure svg", (plots: SVGSVGElement[]) =>
    plots.flatMap((plot) => {
      const frame = plot.getBoundingClientRect();
      const halfFontSize = (parseFloat(getComputedStyle(plot).fontSize) * frame.width) / plot.viewBox.baseVal.width / 2;
      const labels = Array.from(plot.querySelectorAll("text"), (element) => {
        // The bounding box includes the font's line spacing, so use the em square for the vertical extent.
        const { left, right, y, height } = element.getBoundingClientRect();
        const [top, bottom] = [y + height / 2 - halfFontSize, y + height / 2 + halfFontSize];
        return { text: element.firstChild?.textContent, group: element.parentNode, left, right, top, bottom };
      });
      const defects = labels.flatMap((a, index) => [
        (a.left < frame.left || a.right > frame.right || a.top < frame.top || a.bottom > frame.bottom) &&
          `"${a.text}" is clipped`,
        ...labels
          .slice(0, index)
          .flatMap((b) => [
            a.group === b.group && a.text === b.text && `"${a.text}" is repeated`,
            Math.max(a.left, b.left) < Math.min(a.right, b.right) &&
              Math.max(a.top, b.top) < Math.min(a.bottom, b.bottom) &&
              `"${a.text}" overlaps "${b.text}"`,
          ]),
      ]);
      return defects.filter(Boolean).map((defect) => `${plot.ariaLabel}: ${defect}`);
    }),
  );
}
