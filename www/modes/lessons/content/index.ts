// The lessons, in the order of their list.

import type { Lesson } from "../lesson.ts";
import { backtracking } from "./backtracking.ts";
import { counting } from "./counting.ts";
import { divideAndConquer } from "./divide.ts";
import { whySlow } from "./slow.ts";
import { twoPuzzles } from "./two-puzzles.ts";

export const LESSONS: Lesson[] = [divideAndConquer, backtracking, whySlow, twoPuzzles, counting];
