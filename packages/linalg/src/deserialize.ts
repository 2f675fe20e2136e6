import { denseDesign } from "./dense.js";
import type { Design, SerializedDesign } from "./design.js";
import { identityDesign } from "./identity.js";
import { SparseStorage } from "./sparse-storage.js";
import { SparseDesign } from "./sparse.js";

/** Reconstructs a design from the result of its `toData`. */
export function deserializeDesign(data: SerializedDesign): Design {
  switch (data.storage) {
    case "dense":
      return denseDesign(data);
    case "sparse":
      return new SparseDesign(SparseStorage.of(data));
    case "identity":
      return identityDesign(data.rows);
  }
}
