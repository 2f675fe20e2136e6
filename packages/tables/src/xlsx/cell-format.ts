// A workbook stores dates, durations and padded codes as numbers; only the cell's number format tells them apart.
import { getFormatDateInfo, isDateFormat, isPercentFormat } from "numfmt";
import { formatTime } from "../dates.js";
import type { Cell } from "../table.js";

export interface CellFormat {
  convert?: (value: number) => Cell;
  unit?: string;
}

const MILLISECONDS_PER_DAY = 86_400_000;

/** The serial number of 1970-01-01 in each date system. */
const UNIX_EPOCH_SERIALS = { 1900: 25_569, 1904: 24_107 };

/** The 1900 date system counts a 29 February 1900, which did not exist. */
const FALSE_LEAP_DAY_SERIAL = 60;

/** Returns a format code of the same kind as a built-in format (ECMA-376, part 1, 18.8.30). */
export function getBuiltInFormatCode(id: number): string {
  if (id === 9 || id === 10) return "0%";
  if (id === 46) return "[h]:mm:ss";
  if ((id >= 18 && id <= 21) || id === 32 || id === 33 || id === 45 || id === 47) return "h:mm:ss";
  return (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 50 && id <= 58) ? "yyyy-mm-dd" : "General";
}

export function createCellFormat(code: string, dateSystem: 1900 | 1904): CellFormat {
  if (/^0{2,}$/.test(code)) {
    return {
      convert: (value) => (Number.isInteger(value) && value >= 0 ? String(value).padStart(code.length, "0") : value),
    };
  }
  if (isPercentFormat(code)) return { unit: "%" };
  if (/\[(h+|m+|s+)\]/i.test(code))
    return { unit: "s", convert: (days) => Math.round(days * MILLISECONDS_PER_DAY) / 1000 };
  if (!isDateFormat(code)) return {};
  const isTimeOfDay = getFormatDateInfo(code).type === "time";
  return {
    convert(serial) {
      if (isTimeOfDay && serial < 1) return formatTime(serial * MILLISECONDS_PER_DAY);
      const leapDayCorrection = dateSystem === 1900 && serial < FALSE_LEAP_DAY_SERIAL ? 1 : 0;
      return new Date(Math.round((serial + leapDayCorrection - UNIX_EPOCH_SERIALS[dateSystem]) * MILLISECONDS_PER_DAY));
    },
  };
}
