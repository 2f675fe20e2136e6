import { randomStream, type RandomStream } from "@tightfit/core";
import { validateInteger } from "@tightfit/core/internal";

/** One simulated sale. */
export interface HouseSale {
  id: string;
  /** Such as `2024-03-18`. */
  sold: string;
  district: string;
  type: string;
  /** In square meters. */
  area: number;
  /** In square meters. Null where it was not recorded. */
  lot: number | null;
  bedrooms: number;
  built: number;
  /** Null where it was not recorded. */
  condition: string | null;
  /** Walking minutes to a station. */
  station: number;
  price: number;
}

/** A level's name, its probability, and its effect on the logarithm of the price. */
type Level = [name: string, probability: number, effect: number];

const DISTRICTS: Level[] = [
  ["Centre", 0.15, 0.3],
  ["Eastfield", 0.25, -0.15],
  ["Harbour", 0.15, 0.2],
  ["Hillside", 0.2, 0.05],
  ["Westgate", 0.25, -0.05],
];
const TYPES: Level[] = [
  ["detached", 0.35, 0.1],
  ["semi-detached", 0.35, 0],
  ["terraced", 0.3, -0.06],
];
const CONDITIONS: Level[] = [
  ["poor", 0.12, -0.18],
  ["fair", 0.4, 0],
  ["good", 0.48, 0.1],
];

const FIRST_SALE = Date.UTC(2021, 0, 1);
const YEAR_COUNT = 4;
const MILLISECONDS_PER_YEAR = 365.25 * 86_400_000;
const NOISE_DEVIATION = 0.08;

function drawLevel(levels: Level[], random: RandomStream): Level {
  let remainder = random.uniform();
  return levels.find(([, probability]) => (remainder -= probability) < 0) ?? levels.at(-1)!;
}

function drawSale(index: number, random: RandomStream): HouseSale {
  const [district, , districtEffect] = drawLevel(DISTRICTS, random);
  const [type, , typeEffect] = drawLevel(TYPES, random);
  const [condition, , conditionEffect] = drawLevel(CONDITIONS, random);
  const area = Math.round(115 * Math.exp(2 * typeEffect + 0.3 * random.normal()));
  const lot = Math.round(2.5 * area * Math.exp(3 * typeEffect + 0.4 * random.normal()));
  const bedrooms = Math.max(1, Math.round(area / 40 + 0.6 * random.normal()));
  const built = 1900 + random.integerBelow(121);
  const station = 1 + random.integerBelow(45);
  const elapsedYears = YEAR_COUNT * random.uniform();
  const logPrice =
    Math.log(300_000) +
    (districtEffect + typeEffect + conditionEffect) +
    0.75 * Math.log(area / 115) +
    0.1 * Math.log(lot / 300) +
    // Old and new houses both sell at a premium.
    0.25 * ((built - 1960) / 60) ** 2 +
    0.2 * Math.exp(-station / 8) +
    0.05 * elapsedYears -
    0.03 * Math.cos(2 * Math.PI * elapsedYears) +
    NOISE_DEVIATION * random.normal();
  return {
    id: `H${String(index + 1).padStart(5, "0")}`,
    sold: new Date(FIRST_SALE + elapsedYears * MILLISECONDS_PER_YEAR).toISOString().slice(0, 10),
    district,
    type,
    area,
    lot: random.uniform() < 0.08 ? null : lot,
    bedrooms,
    built,
    condition: random.uniform() < 0.05 ? null : condition,
    station,
    price: 100 * Math.round(Math.exp(logPrice) / 100),
  };
}

/**
 * Simulates house sales, with categories, dates and missing cells, to try tightfit on. Effects on the price are
 * multiplicative, and so is its noise of 8%. Different seeds give independent samples of one market.
 */
export function simulateHouseSales(rowCount = 2000, seed = 1): HouseSale[] {
  validateInteger("rowCount", rowCount, 1);
  const random = randomStream(seed, "house sales");
  return Array.from({ length: rowCount }, (_, index) => drawSale(index, random));
}
