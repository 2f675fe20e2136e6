import { LABEL_FONT_SIZE } from "./labels.js";

/** The style sheet for elements of class `tightfit`. It follows the page's `color-scheme`. */
export const REPORT_STYLE = `
.tightfit {
  --ink: light-dark(#1d2330, #e4e7ee);
  --muted: light-dark(#586072, #a3aabb);
  --grey: light-dark(#a4aab8, #666d7d);
  --rule: light-dark(#dde0e7, #343945);
  --panel: light-dark(#f4f5f8, #24272f);
  --blue: light-dark(#1f62c9, #7fb0ff);
  --green: light-dark(#17753f, #62cf8e);
  --orange: light-dark(#ad5700, #f5ad56);
  --red: light-dark(#c62843, #ff8a9b);
  --purple: light-dark(#7e3fc4, #c9a2ff);
  --teal: light-dark(#00798a, #58d0de);
  --brown: light-dark(#7a5b2e, #cdb48c);
  color: var(--ink);
  font: 16px/1.5 system-ui, sans-serif;
  overflow-wrap: anywhere;

  h1, h2, h3 { font-weight: 650; line-height: 1.25; }
  h1 { font-size: 1.5rem; margin: 0 0 1rem; }
  h2 { font-size: 1.2rem; margin: 2rem 0 0.5rem; }
  h3 { font-size: 1rem; margin: 0 0 0.25rem; }
  p, ul, dl { margin: 0.8rem 0; }
  ul { list-style: disc; padding-left: 1.25rem; }

  .verdict, .note { padding: 0.7rem 1rem; border-left: 4px solid var(--grey); border-radius: 4px; background: var(--panel); }
  .verdict { font-size: 1.1rem; border-color: var(--blue); }
  .good { border-color: var(--green); }
  .caution { border-color: var(--orange); }

  .remedies { display: block; margin-top: 0.3rem; }
  .remedies code { font-size: 0.85em; }
  .remedies button { margin: 0.2rem 0.5rem 0.2rem 0; text-align: left; }

  .basis { padding: 0 0.45em; border: 1px solid; border-radius: 1em; font-size: 0.75rem; font-weight: 500; white-space: nowrap; }
  .basis.certified { color: var(--green); }
  .basis.probability { color: var(--blue); }
  .basis.estimate { color: var(--orange); border-style: dashed; }

  dl { display: grid; grid-template-columns: fit-content(40%) 1fr; gap: 0.4rem 1.25rem; }
  dt, small, figcaption { color: var(--muted); }
  dd { margin: 0; }
  small { display: block; font-size: 0.85rem; }

  .scroll { width: fit-content; max-width: 100%; overflow: auto; margin: 0.8rem 0; }
  .scroll.long { max-height: 27rem; }
  table { border-collapse: collapse; font-size: 0.9rem; font-variant-numeric: tabular-nums; overflow-wrap: normal; }
  th, td { padding: 0.25rem 0.6rem; border-bottom: 1px solid var(--rule); }
  th { position: sticky; top: 0; background: var(--panel); vertical-align: top; font-weight: 600; }
  th .basis { display: block; width: fit-content; }
  .left { text-align: left; }
  td.left { min-width: min(12ch, 25vw); overflow-wrap: anywhere; }
  .right { text-align: right; }
  .right .basis { margin-left: auto; }
  td.right { white-space: nowrap; }
  @media (max-width: 30rem) {
    table { font-size: 0.75rem; }
    th, td { padding: 0.25rem 0.2rem; }
    th .basis { padding: 0 0.3em; font-size: 0.6rem; }
  }

  .figures { container-type: inline-size; display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 22rem), 1fr)); gap: 2rem; margin: 1.5rem 0; }
  figure { margin: 0; max-width: 34rem; }
  @container (min-width: 46rem) {
    figure:only-child { display: grid; grid-column: 1 / -1; grid-template: auto auto 1fr / 1fr 1fr; column-gap: 2rem; max-width: none; }
    figure:only-child h3 { grid-column: 1 / -1; }
    figure:only-child .plot { grid-row: 2 / 4; }
    figure:only-child .legend { margin-top: 1.5rem; }
  }
  figcaption { font-size: 0.875rem; }
  .plot { display: block; width: 100%; height: auto; font-size: ${LABEL_FONT_SIZE}px; }
  .legend { display: flex; flex-wrap: wrap; gap: 0.1rem 1rem; margin: 0.4rem 0; padding: 0; list-style: none; font-size: 0.85rem; }
  .legend i { display: inline-block; box-sizing: border-box; width: 20px; margin-right: 0.35rem; border: solid; border-width: 2px 0 0; vertical-align: middle; }
  .legend i.vertical { width: 0; height: 14px; border-width: 0 0 0 2px; }
  .legend i:is(.band, .bars, .columns) { height: 12px; border-width: 1px; background: color-mix(in srgb, currentColor 25%, transparent); }
  .legend i:is(.dots, .cloud) { width: 10px; height: 10px; border-width: 1.5px; border-radius: 50%; background: currentColor; }
  .legend i.estimate:not(.dots) { border-style: dashed; }
  .legend i.estimate:is(.dots, .band) { background: none; }
}`;

export const PAGE_STYLE = `
:root { color-scheme: light dark; background: light-dark(#fff, #1b1b1f); }
body { max-width: 58rem; margin: 0 auto; padding: 1.5rem 1rem 3rem; }
@media print {
  .tightfit .scroll.long { max-height: none; }
  .tightfit figure { break-inside: avoid; }
}`;
