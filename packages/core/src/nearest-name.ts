import { distance } from "fastest-levenshtein";

/** Returns the candidate with the least edit distance to `name`, ignoring case, if at most half of `name` differs. */
export function findNearestName(name: string, candidates: Iterable<string>): string | undefined {
  const lowercaseName = name.toLowerCase();
  let nearest: string | undefined;
  let minDistance = Math.ceil(name.length / 2) + 1;
  for (const candidate of candidates) {
    const editDistance = distance(lowercaseName, candidate.toLowerCase());
    if (editDistance < minDistance) [nearest, minDistance] = [candidate, editDistance];
  }
  return nearest;
}
