// Reporting text that a print shop's blade could reach.
import { openingOf } from '../core/diagnostics/counted.ts';
import { type Severity, Report } from '../core/diagnostics/report.ts';
import { editableLine } from '../core/diagnostics/source.ts';
import { MM, SAFE_ZONE } from '../core/geometry.ts';
import { type SafeZoneViolation, safeZoneViolations } from '../impose/safe-zone.ts';
import type { Shop } from '../options/shops.ts';
import { type Composed, compose } from './compose.ts';
import { entriesIn } from './draw.ts';
import { type PrintableGroup, printableGroups, facesOf } from './printables.ts';
import { isOrdered } from './products.ts';

function reportViolation(
  { text, clearance, region }: SafeZoneViolation,
  { entry }: PrintableGroup,
  shop: Shop | undefined,
  severity: Severity,
  report: Report,
): void {
  const template = region?.template ?? entry.runs[0]!.element.at;
  const line = editableLine(template);
  const quoted = openingOf(text);
  report.add(severity, {
    message: "text lies outside the safe zone, where a print shop's blade may cut it",
    detail: `"${quoted}" is ${Math.max(0, clearance / MM).toFixed(1)} mm from the edge${line ? `, in the box at ${line}` : ''}.`,
    hint: `for ${shop?.title ?? '--format press'}, keep text ${((shop?.safeZone ?? SAFE_ZONE) / MM).toFixed(1)} mm inside the edge: add padding, with a little over for letters that lean out, or shorten it`,
    at: region?.content ?? template,
  });
}

function* violationsIn(composed: Composed): Generator<[SafeZoneViolation, PrintableGroup]> {
  const { shop } = composed.spec.settings;
  for (const group of printableGroups(composed, entriesIn(composed), SAFE_ZONE))
    for (const face of shop && !(group.set && isOrdered(group.set)) ? [] : facesOf(group))
      for (const violation of safeZoneViolations(face.draw(), face.shape ?? 'rect', SAFE_ZONE, shop?.safeZone))
        yield [violation, group];
}

export async function checkSafeZone(composed: Composed, severity: Severity, report: Report): Promise<void> {
  if (violationsIn(composed).next().done) return;
  // Finding the lines to blame takes a slower layout, so it is done only once there is something to blame.
  const inspected = await compose({ ...composed.spec, inspect: true }, new Report());
  for (const [violation, group] of violationsIn(inspected))
    reportViolation(violation, group, composed.spec.settings.shop, severity, report);
}
