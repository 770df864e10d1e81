import type { ScreenSet } from '../model'
import '../styles/monitors.css'
import '../styles/tower.css'
import { Briefing, Ending } from './briefing'
import { Calibrate } from './calibrate'
import { Debrief } from './debrief'
import { Wall } from './wall'

export const TOWER_SCREENS: ScreenSet = {
  tower: Wall,
  calibrate: Calibrate,
  briefing: Briefing,
  debrief: Debrief,
  ending: Ending,
}
