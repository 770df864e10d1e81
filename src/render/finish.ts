/** The passes after the scene, on every tier but the lowest: ambient occlusion, bloom, tone mapping and anti-aliasing. */

import { bloom } from 'three/addons/tsl/display/BloomNode.js'
import { fxaa } from 'three/addons/tsl/display/FXAANode.js'
import { ao } from 'three/addons/tsl/display/GTAONode.js'
import { max, mix, pass, rtt, screenSize, screenUV, smoothstep, vec2, vec3, vec4 } from 'three/tsl'
import {
  type Camera,
  type Node,
  RenderPipeline,
  type Scene,
  type TextureNode,
  type WebGPURenderer,
} from 'three/webgpu'

export interface Finish {
  render(): void
  dispose(): void
}

const BLOOM = { strength: 0.42, radius: 0.35 }
/** Colours below the knee come through exactly as painted. */
const KNEE = 0.86
/** What a fully occluded corner is multiplied by: the night's violet, and never grey. */
const OCCLUDED = vec3(0.2, 0.14, 0.4)
/** Pixels. Four filtered taps this far out hide the noise of a half-size occlusion pass. */
const OCCLUSION_BLUR = [
  [-2.5, -1],
  [1, -2.5],
  [2.5, 1],
  [-1, 2.5],
] as const
const VIGNETTE = 0.3

/** Rolls highlights off toward white, keeping their hue for as long as it can. */
function toneMap(colour: Node<'vec3'>): Node<'vec3'> {
  const peak = max(colour.r, max(colour.g, colour.b)).max(KNEE)
  const room = 1 - KNEE
  const mapped = peak.sub(KNEE).div(-room).exp().oneMinus().mul(room).add(KNEE)
  return mix(colour.mul(mapped.div(peak)), vec3(mapped), smoothstep(1.2, 7, peak))
}

function blurred(occlusion: TextureNode): Node<'float'> {
  const taps = OCCLUSION_BLUR.map(([x, y]) => occlusion.sample(screenUV.add(vec2(x, y).div(screenSize))).r)
  return taps.reduce((sum, tap) => sum.add(tap)).div(taps.length)
}

export function createFinish(
  renderer: WebGPURenderer,
  scene: Scene,
  camera: Camera,
  occlusion: boolean,
): Finish {
  const drawn = pass(scene, camera)
  const picture = drawn.getTextureNode()
  // Only what burns brighter than white blooms, so that a white boot does not.
  const glow = bloom(vec4(picture.rgb.sub(1).max(0), 1), BLOOM.strength, BLOOM.radius, 0)
  const owned: { dispose(): void }[] = [drawn, glow]

  let colour: Node<'vec3'> = picture.rgb
  if (occlusion) {
    const gtao = ao(drawn.getTextureNode('depth'), null as never, camera)
    gtao.resolutionScale = 0.5
    gtao.radius.value = 0.7
    gtao.thickness.value = 0.6
    owned.push(gtao)
    colour = colour.mul(mix(OCCLUDED, vec3(1), blurred(gtao.getTextureNode())))
  }

  const corners = smoothstep(0.4, 0.8, screenUV.distance(0.5)).mul(VIGNETTE).oneMinus()
  const graded = rtt(vec4(toneMap(colour.add(glow.rgb).mul(corners)), 1))
  const pipeline = new RenderPipeline(renderer, fxaa(graded))
  pipeline.outputColorTransform = false
  owned.push(graded, pipeline)
  return { render: () => pipeline.render(), dispose: () => owned.forEach((part) => part.dispose()) }
}
