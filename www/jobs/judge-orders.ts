import { OrderJudge, type OrderReport, type OrderTask } from "../pkg/ellboard.js";

/** A worker keeps its judge, which remembers the branches that fail. */
let judge: OrderJudge | undefined;

export function judgeOrders(task: OrderTask): OrderReport {
  judge ??= new OrderJudge();
  return judge.run(task);
}
