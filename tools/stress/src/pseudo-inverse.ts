import type { Matrix } from "@tightfit/bench/matrix";
import { Matrix as DenseMatrix, SingularValueDecomposition } from "ml-matrix";

/** Far below the singular values that the inverse keeps, and far above those whose squares underflow. */
const RELATIVE_RIDGE = 1e-30;

/** Returns the pseudo-inverse of the submatrix of X with the given `columns`. */
export function computePseudoInverse({ rows, values }: Matrix, columns: Int32Array): DenseMatrix {
  const transposed = new DenseMatrix(Array.from(columns, (j) => values.subarray(j * rows, (j + 1) * rows)));
  return columns.length > rows ? invertTall(transposed).transpose() : invertTall(transposed.transpose());
}

/** ml-matrix's SVD can loop forever on a matrix of very low rank, so a negligible ridge is appended as extra rows. */
function invertTall(matrix: DenseMatrix): DenseMatrix {
  const { rows, columns } = matrix;
  const ridge = RELATIVE_RIDGE * matrix.norm();
  const augmented = new DenseMatrix(rows + columns, columns)
    .setSubMatrix(matrix, 0, 0)
    .setSubMatrix(DenseMatrix.eye(columns, columns, ridge), rows, 0);
  return new SingularValueDecomposition(augmented).inverse().subMatrix(0, columns - 1, 0, rows - 1);
}
