/* global window */

/**
 * Runs in the page. From here on the game still issues every draw, and none is rasterised. In software that is most
 * of a frame's cost, and it tells a test nothing unless the test looks at pixels.
 */
for (const [name, calls] of Object.entries({
  WebGL2RenderingContext: [
    'clear',
    'drawArrays',
    'drawElements',
    'drawArraysInstanced',
    'drawElementsInstanced',
  ],
  GPURenderPassEncoder: ['draw', 'drawIndexed'],
  GPUComputePassEncoder: ['dispatchWorkgroups'],
})) {
  for (const call of name in window ? calls : []) window[name].prototype[call] = () => {}
}
