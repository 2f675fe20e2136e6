// The calendar parts of dates, in UTC. Values are milliseconds since the Unix epoch, or since midnight.
import type { CalendarPart } from "../factors.js";

export const MILLISECONDS_PER_HOUR = 3_600_000;
export const MILLISECONDS_PER_DAY = 24 * MILLISECONDS_PER_HOUR;
const DAYS_PER_YEAR = 365.2425;

/** The Unix epoch was a Thursday. */
const EPOCH_WEEKDAY = 3;

/** Returns the date as a year with a fraction, such as 2024.5. */
export function toDecimalYear(milliseconds: number): number {
  return 1970 + milliseconds / (DAYS_PER_YEAR * MILLISECONDS_PER_DAY);
}

/** Returns each value's index in `CALENDAR_LEVELS`, or −1 for NaN. */
export function getCalendarIndices(part: CalendarPart, values: Float64Array): Int32Array {
  const indices = new Int32Array(values.length);
  const monthsByDay = new Map<number, number>();
  const getRemainder = (value: number, period: number): number => value - period * Math.floor(value / period);
  for (let row = 0; row < values.length; row++) {
    const value = values[row];
    const day = Math.floor(value / MILLISECONDS_PER_DAY);
    if (Number.isNaN(value)) indices[row] = -1;
    else if (part === "hour") indices[row] = getRemainder(Math.floor(value / MILLISECONDS_PER_HOUR), 24);
    else if (part === "weekday") indices[row] = getRemainder(day + EPOCH_WEEKDAY, 7);
    else {
      const month = monthsByDay.get(day);
      indices[row] = month ?? new Date(value).getUTCMonth();
      if (month === undefined) monthsByDay.set(day, indices[row]);
    }
  }
  return indices;
}
