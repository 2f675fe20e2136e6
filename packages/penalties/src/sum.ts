import { InputError } from "@tightfit/core";
import { formatValue } from "@tightfit/core/internal";
import { addScaled, norm, scale, subtract } from "@tightfit/linalg/internal";
import { validateFeasibility } from "./conic/feasibility.js";
import { addForms, type ConicForm } from "./conic/form.js";
import { boundConjugate, solveProx } from "./conic/prox.js";
import { createEmptyDomainError } from "./errors.js";
import { composeProximalMaps, type Composition } from "./composition.js";
import { type DualValue, Penalty, type Proximal, type SeparableForm, type Structure, Sublinear } from "./penalty.js";
import { createZeroPenalty, Separable } from "./separable.js";
import type { PenaltySpec, TermSpec } from "./spec.js";
import { type SmoothProx, Splitting } from "./splitting.js";

const MAX_ITERATIONS = 20_000;

/**
 * The sum of penalties and the intersection of their constraints. Its proximal map is exact for separable terms plus at
 * most one compatible term, and is otherwise computed by an interior-point method or by splitting.
 */
export function sumOf(penalties: readonly Penalty[]): Penalty {
  const invalidIndex = penalties.findIndex((penalty) => !(penalty instanceof Penalty));
  if (invalidIndex >= 0)
    throw new InputError(
      `Term ${invalidIndex} is ${formatValue(penalties[invalidIndex])}, not a penalty. Use penaltyFromSpec.`,
    );
  const terms = penalties.flatMap((penalty) => (penalty instanceof Sum ? penalty.terms : [penalty]));
  const separable = terms.filter((term) => term instanceof Separable);
  const others = terms.filter((term) => !(term instanceof Separable));
  const merged = separable.length > 0 ? [separable.reduce((a, b) => a.addTerm(b, collectSpecs([a, b])))] : [];
  // Sublinear terms vanish at 0, so they are redundant beside the constraint b = 0, such as a ridge's recession
  // function.
  if (merged[0]?.isOrigin && others.every((term) => term instanceof Sublinear) && !collectSpecs(terms))
    return merged[0];
  const mergedTerms = [...merged, ...others];
  return mergedTerms.length > 1 ? new Sum(mergedTerms) : (mergedTerms[0] ?? createZeroPenalty());
}

function collectSpecs(terms: readonly Penalty[]): TermSpec[] | undefined {
  const specs = terms.map((term) => term.spec);
  return specs.every((spec) => spec !== undefined) ? specs.flat() : undefined;
}

/** The proximal map of ½‖b − centre‖². */
function createQuadraticProx(center: Float64Array): SmoothProx {
  return (vector, step) => scale(addScaled(vector, step, center), 1 / (1 + step));
}

class Sum extends Penalty {
  readonly #composition: Composition | undefined;
  #checkedLength = -1;
  #conicForm: { columnCount: number; form: ConicForm | undefined } | undefined;

  /** @param terms At least two. Only the first may be separable. */
  constructor(readonly terms: readonly Penalty[]) {
    super();
    const [first, second] = terms;
    this.#composition =
      terms.length === 2 && first instanceof Separable ? composeProximalMaps(first, second) : undefined;
  }

  get spec(): PenaltySpec | undefined {
    return collectSpecs(this.terms);
  }

  override get splitTerms(): readonly Penalty[] | undefined {
    return this.#composition ? undefined : this.terms;
  }

  override get hasIterativeProx(): boolean {
    return this.terms.some((term) => term.hasIterativeProx);
  }

  override toConicForm(columnCount: number): ConicForm | undefined {
    if (this.#conicForm?.columnCount !== columnCount) {
      const forms = this.terms.map((term) => term.toConicForm(columnCount));
      this.#conicForm = { columnCount, form: forms.every((form) => form !== undefined) ? addForms(forms) : undefined };
    }
    return this.#conicForm.form;
  }

  override forLength(columnCount: number): Penalty {
    const terms = this.terms.map((term) => term.forLength(columnCount));
    return terms.every((term, i) => term === this.terms[i]) ? this : sumOf(terms);
  }

  override separable(columnCount: number): SeparableForm | undefined {
    const resolved = this.forLength(columnCount);
    return resolved instanceof Separable ? resolved.separable(columnCount) : undefined;
  }

  override checkLength(columnCount: number): void {
    if (columnCount === this.#checkedLength) return;
    for (const term of this.terms) term.checkLength(columnCount);
    const zeros = new Float64Array(columnCount);
    if (this.evaluate(zeros) === Infinity) this.#checkFeasibility(zeros);
    this.#checkedLength = columnCount;
  }

  /** Without a conic form, splitting on the constraints converges to a common point, or measures their distance. */
  #checkFeasibility(zeros: Float64Array): void {
    const specs = collectSpecs(this.terms) ?? [];
    const domains = this.terms.map((term) => term.domain());
    const form = new Sum(domains).toConicForm(zeros.length);
    if (form) return validateFeasibility(form, specs);
    const domainScale = Math.max(...domains.map((domain) => norm(domain.proximal(zeros, 1).point)));
    const splitting = new Splitting(domains, (vector) => vector, { point: zeros, step: 1 });
    const isInfeasible = (): boolean => splitting.residualNorm > 1e-9 * domainScale;
    while (isInfeasible() && !splitting.hasConverged && splitting.iterations < MAX_ITERATIONS / 10)
      splitting.advance(10);
    splitting.dispose();
    if (!isInfeasible()) return;
    throw createEmptyDomainError(specs, `they stay about ${splitting.residualNorm.toPrecision(2)} apart`);
  }

  evaluate(coefficients: Float64Array): number {
    return this.terms.reduce((total, term) => total + term.evaluate(coefficients), 0);
  }

  proximal(vector: Float64Array, step: number): Proximal {
    if (this.#composition) return this.#composition(vector, step);
    const form = this.toConicForm(vector.length);
    return {
      point: form ? solveProx(form, vector, step).coefficients : this.#runSplitting(vector, step).feasiblePoint,
    };
  }

  #runSplitting(vector: Float64Array, step: number): Splitting {
    const terms = this.terms.map((term) => term.scaled(step));
    const splitting = new Splitting(terms, createQuadraticProx(vector), { point: vector, step: 1 }).advance(
      MAX_ITERATIONS,
    );
    splitting.dispose();
    return splitting;
  }

  /** h*(v) ≤ Σ hᵢ*(vᵢ) for any decomposition v = Σ vᵢ. One proximal step gives a nearly optimal decomposition. */
  conjugate(vector: Float64Array, coefficients: Float64Array): DualValue | undefined {
    const form = !this.#composition && this.toConicForm(vector.length);
    if (form) return boundConjugate(form, vector, coefficients);
    const step = norm(coefficients) / norm(vector) || 1;
    if (step === Infinity)
      return this.#sumConjugates(
        this.terms.map(() => vector),
        coefficients,
      );
    const proxInput = addScaled(coefficients, step, vector);
    const otherComponents = this.#composition
      ? [this.#composition(proxInput, step).getNonSeparableSubgradient()]
      : this.#runSplitting(proxInput, step)
          .subgradients.slice(1)
          .map((component) => scale(component, 1 / step));

    // Carry each term's infeasible remainder to the next. Splitting leaves an error in every component, so it needs a
    // second pass, in which the last term's remainder goes to the first.
    const components = [otherComponents.reduce(subtract, vector), ...otherComponents];
    let remainder: Float64Array = new Float64Array(vector.length);
    let factor = 1;
    for (let pass = 0; pass < (this.#composition ? 1 : 2); pass++) {
      factor = 1;
      for (const [i, term] of this.terms.entries()) {
        const component = addScaled(remainder, 1, components[i]);
        const dual = term.conjugate(component, coefficients);
        if (!dual) return undefined;
        components[i] = dual.point;
        remainder = subtract(component, dual.point);
        factor = Math.min(factor, dual.scale);
      }
    }
    const total = this.#sumConjugates(
      components.map((component) => scale(component, factor)),
      coefficients,
    );
    return total && factor > 0 ? { point: scale(total.point, 1 / factor), scale: factor, value: total.value } : total;
  }

  #sumConjugates(components: Float64Array[], coefficients: Float64Array): DualValue | undefined {
    const total = { point: new Float64Array(coefficients.length), scale: 1, value: 0 };
    for (const [i, term] of this.terms.entries()) {
      const dual = term.conjugate(components[i], coefficients);
      if (!dual) return undefined;
      addScaled(total.point, dual.scale, dual.point, total.point);
      total.value += dual.value;
    }
    return total;
  }

  override restrictToColumns(columns: Int32Array): Penalty | undefined {
    const terms = this.terms.map((term) => term.restrictToColumns(columns));
    return terms.every((term) => term !== undefined) ? new Sum(terms) : undefined;
  }

  override findFlatDirections(columnCount: number): Int32Array[] {
    if (this.terms.some((term) => term.splitTerms)) return [];
    const recession = this.recession();
    return this.terms[this.terms.length - 1].findFlatDirections(columnCount).filter((indices) => {
      const direction = new Float64Array(columnCount);
      for (const j of indices) direction[j] = 1;
      return recession.evaluate(direction) === 0 && recession.evaluate(scale(direction, -1)) === 0;
    });
  }

  scaleArgument(unit: number): Penalty {
    return sumOf(this.terms.map((term) => term.scaleArgument(unit)));
  }

  recession(): Penalty {
    return sumOf(this.terms.map((term) => term.recession()));
  }

  override getStructure(columnCount: number): Structure | undefined {
    const [first, second] = this.terms;
    const structure = this.terms.length === 2 && first instanceof Separable && second.getStructure(columnCount);
    return structure && structure.kind === "groups"
      ? { ...structure, separable: first.separable(columnCount) }
      : undefined;
  }

  domain(): Penalty {
    return sumOf(this.terms.map((term) => term.domain()));
  }

  protected multiplyBy(multiplier: number): Penalty {
    return sumOf(this.terms.map((term) => term.scaled(multiplier)));
  }

  protected differentiate(at: Float64Array): Penalty {
    return sumOf(this.terms.map((term) => term.derivative(at)));
  }
}
