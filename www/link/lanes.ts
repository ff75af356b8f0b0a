// The lanes of a race, to and from a link: lanes=pruned:12345678;warnsdorff:87651234:outermost

import { race } from "../messages/race.ts";
import { Complaint } from "../state/notice.ts";
import type { Link } from "./link.ts";
import { type KnightProblem, METHODS } from "./problems.ts";
import { readOrder, tidy } from "./typed.ts";

export type Lane = Pick<KnightProblem, "method" | "order" | "ties">;

export const [LEAST_LANES, MOST_LANES] = [2, 4];
export const [CLOCKWISE, LEFTWARD] = ["12345678", "87651234"];

export const lane = (
  method: Lane["method"],
  order = CLOCKWISE,
  ties: Lane["ties"] = "order",
): Lane => ({ method, order, ties: method === "warnsdorff" ? ties : "order" });

export const laneField = ({ method, order, ties }: Lane): string =>
  [method, order, ...(ties === "order" ? [] : [ties])].join(":");

export const lanesField = (lanes: Lane[]): string => lanes.map(laneField).join(";");

export function readLanes(link: Link): Lane[] | undefined {
  const example = lanesField([lane("pruned"), lane("warnsdorff", LEFTWARD, "outermost")]);
  const lanes = link.value("lanes", example, (text) => {
    const lanes = tidy(text).split(";").filter(Boolean).map(readLane);
    return lanes.every((lane) => lane !== undefined) ? lanes : undefined;
  });
  if (lanes && (lanes.length < LEAST_LANES || lanes.length > MOST_LANES)) {
    throw new Complaint(() => race.laneCount(LEAST_LANES, MOST_LANES, lanes.length));
  }
  return lanes;
}

function readLane(text: string): Lane | undefined {
  const [name, order = CLOCKWISE, ties = "order", ...rest] = text.split(":").map(tidy);
  const method = METHODS.find((method) => method === name);
  const tiesFit = ties === "order" || (ties === "outermost" && method === "warnsdorff");
  return method && tiesFit && rest.length === 0 ? lane(method, readOrder(order), ties) : undefined;
}
