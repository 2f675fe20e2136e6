import { gather, norm, scale } from "@tightfit/linalg/internal";

/** A symmetric matrix on `indices`, with one eigenvalue for the unit vector `direction` and one for its complement. */
export interface Block {
  indices: Int32Array;
  direction: Float64Array;
  directionEigenvalue: number;
  complementEigenvalue: number;
}

/** The derivative of a proximal map: a diagonal, plus blocks. It is symmetric, with eigenvalues from 0 to 1. */
export interface Jacobian {
  diagonal?: Float64Array;
  blocks: Block[];
}

export function createIdentityJacobian(size: number): Jacobian {
  return { diagonal: new Float64Array(size).fill(1), blocks: [] };
}

/** Creates a block whose direction is `values` restricted to `indices`, normalized. */
export function createBlock(
  indices: Int32Array,
  values: Float64Array,
  directionEigenvalue: number,
  complementEigenvalue: number,
): Block {
  const direction = gather(values, indices);
  return {
    indices,
    direction: scale(direction, 1 / (norm(direction) || 1), direction),
    directionEigenvalue,
    complementEigenvalue,
  };
}

/** Composes a Jacobian with an element-wise map. Within a block, `slopes` must be equal or 0. */
export function scaleJacobian({ diagonal, blocks }: Jacobian, slopes: Float64Array): Jacobian {
  const scaledBlocks: Block[] = [];
  for (const block of blocks) {
    let { indices, direction } = block;
    if (indices.some((j) => slopes[j] === 0)) {
      direction = direction.filter((_, i) => slopes[block.indices[i]] > 0);
      indices = indices.filter((j) => slopes[j] > 0);
    }
    const slope = slopes[indices[0]];
    if (indices.length > 0)
      scaledBlocks.push({
        indices,
        direction,
        directionEigenvalue: slope * block.directionEigenvalue,
        complementEigenvalue: slope * block.complementEigenvalue,
      });
  }
  return { diagonal: diagonal?.map((value, j) => value * slopes[j]), blocks: scaledBlocks };
}

export function applyJacobian({ diagonal, blocks }: Jacobian, vector: Float64Array): Float64Array {
  const result = new Float64Array(vector.length);
  if (diagonal) for (let j = 0; j < result.length; j++) result[j] = diagonal[j] * vector[j];
  for (const { indices, direction, directionEigenvalue, complementEigenvalue } of blocks) {
    let projection = 0;
    for (let i = 0; i < indices.length; i++) projection += direction[i] * vector[indices[i]];
    for (let i = 0; i < indices.length; i++) {
      result[indices[i]] +=
        complementEigenvalue * vector[indices[i]] +
        (directionEigenvalue - complementEigenvalue) * projection * direction[i];
    }
  }
  return result;
}
