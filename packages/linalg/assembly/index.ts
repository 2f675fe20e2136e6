export { multiplyClamped } from "./clamp";
export { addScaled, dot, rescale, sumOfSquares, weightedMoment } from "./columns";
export { combine, crossDots, dots } from "./products";
export { quantize, quantizedDots } from "./quantized";
export { filterCandidates, listCandidates } from "./screen";
export { demote, singleCombine, singleDots, singleStep } from "./single-precision";
export { backward, forward, removeRow } from "./triangular";
export { sparseCombine, sparseDots, sparseNorms, sweep } from "./sparse";
export { subtractPanelProducts, subtractPanelRows, subtractPanelTimes } from "./sparse-factor";
