// For each kind of term, its imputed encoded columns in a block of rows. No category is expanded to dense columns.
import type { TermEvaluator } from "@tightfit/preprocessing/formula";
import { countTermColumns, getEncodedLevels, listTermColumns } from "@tightfit/preprocessing/internal";
import type { CategoryTerm, DerivedTerm, ModelTerm, NumberTerm } from "../model/model.js";
import type { BlockSource } from "./block-source.js";

export interface EncodedTerm {
  /** Adds the term's contribution to each row's prediction. */
  addTo(totals: Float64Array): void;
  /** Returns the encoded column at `index` of the term's `listEncodedColumns`. */
  getColumn(index: number): Float64Array;
}

/** `evaluator` is defined if any term is derived. */
export type TermEncoder = (source: BlockSource, evaluator: TermEvaluator | undefined) => EncodedTerm;

export function createTermEncoder(term: ModelTerm): TermEncoder {
  if ("factors" in term) return createDerivedEncoder(term);
  return "levels" in term ? createCategoryEncoder(term) : createNumberEncoder(term);
}

function createNumberEncoder({ name, coefficient, mean, missing }: NumberTerm): TermEncoder {
  const missingEffect = coefficient * mean + (missing?.coefficient ?? 0);
  return (source) => {
    const values = source.getValues(name);
    return {
      addTo(totals) {
        for (let row = 0; row < totals.length; row++) {
          totals[row] += Number.isNaN(values[row]) ? missingEffect : coefficient * values[row];
        }
      },
      getColumn: (index) =>
        values.map(index === 0 ? (value) => (Number.isNaN(value) ? mean : value) : (value) => +Number.isNaN(value)),
    };
  };
}

function createCategoryEncoder({ name, levels, missingLevel, verbatim = false }: CategoryTerm): TermEncoder {
  const category = { levels: levels.map(({ level }) => level), missingLevel, verbatim };
  const meanEffect = levels.reduce((total, { coefficient, share }) => total + coefficient * share, 0);
  const encodedIndices = getEncodedLevels([...levels.keys()]);
  return (source) => {
    const indices = source.getLevelIndices(name, category);
    return {
      addTo(totals) {
        for (let row = 0; row < totals.length; row++) {
          totals[row] += indices[row] < 0 ? meanEffect : levels[indices[row]].coefficient;
        }
      },
      getColumn(index) {
        const levelIndex = encodedIndices[index];
        return new Float64Array(indices).map((value) =>
          value < 0 ? levels[levelIndex].share : +(value === levelIndex),
        );
      },
    };
  };
}

function createDerivedEncoder(term: DerivedTerm): TermEncoder {
  const encodedIndices = listTermColumns(term.factors, false).map(({ index }) => index);
  const coefficients = new Float64Array(countTermColumns(term.factors));
  term.columns.forEach(({ coefficient }, index) => (coefficients[encodedIndices[index]] = coefficient));
  return ({ rowCount }, evaluator) => {
    const { starts, indices, values } = evaluator!.evaluate(term);
    return {
      addTo(totals) {
        for (let row = 0; row < rowCount; row++) {
          for (let k = starts[row]; k < starts[row + 1]; k++) totals[row] += coefficients[indices[k]] * values[k];
        }
      },
      getColumn(index) {
        const column = new Float64Array(rowCount);
        for (let row = 0; row < rowCount; row++) {
          for (let k = starts[row]; k < starts[row + 1]; k++)
            if (indices[k] === encodedIndices[index]) column[row] = values[k];
        }
        return column;
      },
    };
  };
}
