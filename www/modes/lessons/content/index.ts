// The lessons, in the order of their list.

import type { Lesson } from "../lesson.ts";
import { divideAndConquer } from "./divide.ts";

export const LESSONS: Lesson[] = [divideAndConquer];
