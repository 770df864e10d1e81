/** Runs in a browser: the yardstick. A ring, a skyline and four figures, made the way three's first tutorial would. */

import {
  BoxGeometry,
  type BufferGeometry,
  CapsuleGeometry,
  DirectionalLight,
  Group,
  HemisphereLight,
  Mesh,
  MeshStandardMaterial,
  PerspectiveCamera,
  PlaneGeometry,
  Scene,
  WebGPURenderer,
} from 'three/webgpu'

function mesh(geometry: BufferGeometry, color: number, x: number, y: number, z: number): Mesh {
  const made = new Mesh(geometry, new MeshStandardMaterial({ color }))
  made.position.set(x, y, z)
  return made
}

function figure(seat: number): Group {
  const group = new Group()
  for (let part = 0; part < 12; part++) {
    const limb = mesh(
      new CapsuleGeometry(0.11, 0.3),
      0xe08050,
      ((part % 3) - 1) * 0.22,
      0.3 + Math.floor(part / 3) * 0.42,
      0,
    )
    limb.castShadow = true
    group.add(limb)
  }
  group.position.set((seat - 1.5) * 1.3, 0, (seat % 2) - 0.5)
  return group
}

/** Starts drawing, and counts its frames in the object that it returns. */
export async function start(): Promise<{ frames: number; drawCalls: number }> {
  const scene = new Scene()
  for (let i = 0; i < 46; i++) {
    const height = 8 + ((i * 7) % 13)
    const bearing = (i / 46) * 2 * Math.PI
    scene.add(
      mesh(
        new BoxGeometry(3, height, 3),
        0x303050,
        Math.sin(bearing) * 24,
        height / 2,
        Math.cos(bearing) * 24,
      ),
    )
  }
  for (let i = 0; i < 14; i++)
    scene.add(mesh(new BoxGeometry(1, 2, 0.2), 0xff2e88, (i - 6.5) * 2, 2 + (i % 3), -16))
  const floor = mesh(new PlaneGeometry(60, 60).rotateX(-Math.PI / 2), 0x405070, 0, 0, 0)
  floor.receiveShadow = true
  const sun = new DirectionalLight(0xffffff, 2)
  sun.position.set(3, 8, 4)
  sun.castShadow = true
  sun.shadow.mapSize.setScalar(1024)
  const figures = [0, 1, 2, 3].map(figure)
  scene.add(floor, sun, new HemisphereLight(0x8888ff, 0x201030, 1), ...figures)

  const camera = new PerspectiveCamera(34, innerWidth / innerHeight, 0.5, 400)
  camera.position.set(0, 2.6, 7.5)
  camera.lookAt(0, 1, 0)
  const renderer = new WebGPURenderer({ forceWebGL: true })
  renderer.shadowMap.enabled = true
  renderer.setSize(innerWidth, innerHeight)
  document.body.style.margin = '0'
  document.body.append(renderer.domElement)

  const counts = { frames: 0, drawCalls: 0 }
  await renderer.setAnimationLoop((now) => {
    for (const group of figures) group.rotation.y = now / 1000
    renderer.render(scene, camera)
    counts.frames++
    counts.drawCalls = renderer.info.render.drawCalls
  })
  return counts
}
