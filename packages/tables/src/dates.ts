// Dates and times of day in their common spellings. A time without an offset is taken as UTC.

export type DateOrder = "day-first" | "month-first";

const MONTH_NAMES = "january february march april may june july august september october november december".split(" ");

const TIME = String.raw`(\d{1,2}):([0-5]\d)(?::([0-5]\d(?:[.,]\d+)?))?\s?(?:([ap])\.?m\.?)?`;
const TIME_PATTERN = new RegExp(`^${TIME}$`, "i");
const TIME_SUFFIX_PATTERN = new RegExp(
  String.raw`(?:T|,? )(?<time>${TIME}) ?(?:Z|UTC|GMT)?(?:(?<sign>[-+])(?<hours>\d\d):?(?<minutes>\d\d)?)?(?:\[.+\]| \(.+\))?$`,
  "i",
);
const WEEKDAY_PATTERN = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? /i;

const YEAR = String.raw`(?<year>\d{4}|\d\d)`;
const DAY = String.raw`(?<day>\d{1,2})(?:st|nd|rd|th)?`;
const MONTH_NAME = String.raw`(?<month>[a-z]{3,9})\.?`;
const DATE_PATTERNS = [
  String.raw`(?<year>\d{4})[-/.年](?<month>\d{1,2})[-/.月](?<day>\d{1,2})日?`,
  String.raw`(?<year>(?:19|20)\d\d)[-/](?<month>\d\d)`,
  String.raw`(?<first>\d{1,2})[-/](?<second>\d{1,2})[-/]${YEAR}`,
  // Dotted dates are day-first in every locale. A two-digit year needs padding, to exclude versions such as 1.2.10.
  String.raw`(?=\d\d\.\d\d\.|.*\d{4}$)(?<day>\d{1,2})\. ?(?<month>\d{1,2})\. ?${YEAR}`,
  String.raw`${DAY}[-/. ]*${MONTH_NAME}[-/, ]*${YEAR}`,
  String.raw`${MONTH_NAME}[-/ ]${DAY}[-/, ]+${YEAR}`,
  String.raw`${MONTH_NAME}[-/ ]${YEAR}`,
].map((pattern) => new RegExp(`^${pattern}$`, "i"));

const MAX_DATE_LENGTH = 100;

/** The POSIX convention: the years 69 to 99 are in the 1900s, and 00 to 68 in the 2000s. */
const TWO_DIGIT_YEAR_PIVOT = 69;

/** Returns milliseconds since midnight, or NaN. */
export function parseTime(text: string): number {
  const match = TIME_PATTERN.exec(text);
  if (!match) return NaN;
  const [, hourText, minutes, seconds = "0", meridiem] = match;
  if (Number(hourText) > (meridiem ? 12 : 24)) return NaN;
  const hours = meridiem ? (Number(hourText) % 12) + (/p/i.test(meridiem) ? 12 : 0) : Number(hourText);
  return (hours * 60 + Number(minutes)) * 60_000 + Math.round(1000 * Number(seconds.replace(",", ".")));
}

/** The inverse of {@link parseTime}. */
export function formatTime(milliseconds: number): string {
  return new Date(Math.round(milliseconds)).toISOString().slice(11, 23).replace(".000", "");
}

/** Returns milliseconds since the Unix epoch, or NaN. `order` applies only to spellings such as 01/02/2024. */
export function parseDate(text: string, order: DateOrder): number {
  if (text.length > MAX_DATE_LENGTH) return NaN;
  const suffix = TIME_SUFFIX_PATTERN.exec(text);
  const midnight = parseCalendarDate(text.slice(0, suffix?.index).replace(WEEKDAY_PATTERN, ""), order);
  if (!suffix?.groups) return midnight;
  const { time, sign, hours = "0", minutes = "0" } = suffix.groups;
  const offsetMinutes = (sign === "-" ? -1 : 1) * (60 * Number(hours) + Number(minutes));
  return midnight + parseTime(time) - 60_000 * offsetMinutes;
}

function parseCalendarDate(text: string, order: DateOrder): number {
  for (const pattern of DATE_PATTERNS) {
    const fields = pattern.exec(text)?.groups;
    if (!fields) continue;
    const [orderedDay, orderedMonth] =
      order === "day-first" ? [fields.first, fields.second] : [fields.second, fields.first];
    const day = Number(fields.day ?? orderedDay ?? 1);
    const monthIndex = parseMonthIndex(fields.month ?? orderedMonth);
    const century = fields.year.length > 2 ? 0 : Number(fields.year) < TWO_DIGIT_YEAR_PIVOT ? 2000 : 1900;
    const date = new Date(0);
    date.setUTCFullYear(century + Number(fields.year), monthIndex, day);
    return date.getUTCMonth() === monthIndex ? date.getTime() : NaN;
  }
  return NaN;
}

function parseMonthIndex(text: string): number {
  return /^\d/.test(text) ? Number(text) - 1 : MONTH_NAMES.findIndex((name) => name.startsWith(text.toLowerCase()));
}
