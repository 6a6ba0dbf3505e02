import { html } from "./html.ts";

export const STYLE = html`
:root {
  color-scheme: light dark;
  --page: #f5f6f8; --card: #fff; --ink: #1b2230; --muted: #5b6577; --rule: #e2e5eb; --accent: #2553c7;
}
@media (prefers-color-scheme: dark) {
  :root { --page: #11151c; --card: #1a202b; --ink: #e9edf4; --muted: #9ba6b8; --rule: #2c3544; --accent: #8db0ff; }
}
* { box-sizing: border-box; margin: 0; print-color-adjust: exact; }
body {
  max-width: 1180px; margin: auto; padding: 40px 20px;
  background: var(--page); color: var(--ink); font: 15px/1.5 system-ui, sans-serif; font-variant-numeric: tabular-nums;
}
h1 { font-size: 32px; letter-spacing: -0.02em; }
h2 { font-size: 17px; }
p, small, thead, .headlines dt { color: var(--muted); }
header p { max-width: 80ch; overflow-wrap: anywhere; }
.eyebrow { color: var(--accent); font-weight: 600; }

main, .headlines { display: grid; gap: 16px; }
main { grid-template-columns: repeat(auto-fit, minmax(min(540px, 100%), 1fr)); }
.headlines { grid-template-columns: repeat(auto-fit, minmax(150px, 1fr)); margin: 24px 0 16px; }
.headlines dd { font-size: clamp(20px, 3vw, 30px); font-weight: 650; }
section, .headlines div { padding: 18px 20px; border: 1px solid var(--rule); border-radius: 12px; background: var(--card); }
section { display: flex; flex-direction: column; break-inside: avoid; }
section:last-child { grid-column: 1 / -1; }
section p { font-size: 14px; }
.figure { margin-top: auto; padding-top: 14px; overflow-x: auto; }
.empty { display: grid; place-items: center; aspect-ratio: 16 / 9; border: 1px dashed var(--rule); border-radius: 8px; }

table { width: 100%; font-size: 14px; }
th { font-weight: 500; white-space: nowrap; }
th[scope="row"] { text-align: left; }
.scores { border-collapse: collapse; text-align: right; white-space: nowrap; }
.scores th, .scores td { padding: 7px 6px; }
.scores tbody tr, .scores tfoot tr:first-child { border-top: 1px solid var(--rule); }
.scores tfoot { color: var(--muted); }
.bar {
  display: inline-block; width: 80px; height: 8px; margin-right: 10px; border-radius: 4px;
  background: linear-gradient(to right, var(--accent) var(--share), var(--rule) var(--share));
}
.heat-map { table-layout: fixed; border-spacing: 3px; text-align: center; }
.heat-map thead th { font-size: 10px; letter-spacing: -0.02em; }
.heat-map thead td { width: 104px; }
.heat-map tbody td { height: 44px; border-radius: 6px; background: color-mix(in srgb, var(--accent) var(--heat), var(--page)); }
.hot { color: var(--card); font-weight: 600; }

svg { display: block; fill: var(--muted); font-size: 11px; }
polyline { fill: none; }
circle { fill: var(--accent); stroke: var(--card); stroke-width: 1.5; }
.rule { stroke: var(--rule); }
.guide { stroke: var(--muted); stroke-dasharray: 4 4; }
.series { stroke: var(--accent); stroke-width: 2; stroke-linejoin: round; }
.value { fill: var(--ink); font-weight: 650; stroke: var(--card); stroke-width: 4; paint-order: stroke; }

.words { display: grid; grid-template-columns: max-content 1fr; gap: 8px 20px; align-items: baseline; }
.words dt { font-weight: 500; }
.words span { display: inline-block; margin: 2px 0; padding: 1px 10px; border-radius: 12px; background: var(--page); }
@media (max-width: 600px) {
  body { padding: 24px 10px; }
  section { padding: 14px 12px; }
  table { font-size: 12px; }
  svg { font-size: 13px; }
  .scores th, .scores td { padding: 7px 3px; }
  .heat-map thead td { width: 90px; }
  .heat-map thead th { font-size: 12px; text-align: right; writing-mode: vertical-rl; }
  .words { grid-template-columns: 1fr; }
  .bar { display: none; }
}
`;
