// The canvas: its WebGL2 context, its size, and fullscreen.
/** @import { Call, Host, Instance } from "./types.d.ts" */

/**
 * The renderer finishes each frame from buffers of its own, so the canvas needs only colour.
 * @param {HTMLCanvasElement} canvas
 */
export function openContext(canvas) {
  return canvas.getContext("webgl2", {
    alpha: false,
    antialias: false,
    depth: false,
    powerPreference: "high-performance",
  });
}

/**
 * Call it again once a lost context is restored, since that forgets its extensions.
 * @param {Instance} instance
 * @param {WebGL2RenderingContext} context
 */
export function useContext(instance, context) {
  instance.GL.makeContextCurrent(instance.GL.registerContext(context, { majorVersion: 2 }));
  context.getExtension("WEBGL_debug_renderer_info");
  // Metal and Direct3D are slow at OpenGL's rule, and a flat value is the same at every corner.
  const provoking = context.getExtension("WEBGL_provoking_vertex");
  provoking?.provokingVertexWEBGL(provoking.FIRST_VERTEX_CONVENTION_WEBGL);
}

/**
 * @param {Call} call
 * @param {HTMLCanvasElement} canvas
 * @param {AbortSignal} signal
 */
export function followScreen(call, canvas, signal) {
  // Only an observer gives the exact pixels, with which text is not blurred.
  let box = { width: canvas.clientWidth, height: canvas.clientHeight };
  /** @type {ResizeObserverSize | undefined} */
  let pixels;
  const observer = new ResizeObserver(([entry]) => {
    box = entry?.contentRect ?? box;
    pixels = entry?.devicePixelContentBoxSize?.[0];
  });
  observer.observe(canvas);

  /** @type {(points: number, exact?: number) => number} */
  const toPixels = (points, exact = Number.NaN) =>
    Math.abs(exact - points * devicePixelRatio) < 1 ? exact : Math.round(points * devicePixelRatio);

  let width = 0;
  let height = 0;
  /** Call it just before a frame, since a change of size clears the picture. */
  function fit() {
    width = toPixels(box.width, pixels?.inlineSize);
    height = toPixels(box.height, pixels?.blockSize);
    if (width > 0 && canvas.width !== width) canvas.width = width;
    if (height > 0 && canvas.height !== height) canvas.height = height;
  }

  let wanted = false;
  const isFullscreen = () => document.fullscreenElement === canvas;
  async function obey() {
    try {
      if (wanted && !isFullscreen()) await canvas.requestFullscreen();
      if (!wanted && isFullscreen()) await document.exitFullscreen();
    } catch {
      call("gait_page_leave_fullscreen");
    }
  }
  document.addEventListener("fullscreenchange", () => isFullscreen() || call("gait_page_leave_fullscreen"), {
    signal,
  });
  signal.addEventListener("abort", () => {
    observer.disconnect();
    wanted = false;
    obey();
  });

  /** @type {Host} */
  const host = {
    isPage: () => true,
    hasCanvas: () => true,
    canvasWidth: () => width,
    canvasHeight: () => height,
    canvasScale: () => devicePixelRatio,
    wantFullscreen(want) {
      if (wanted === (want !== 0)) return;
      wanted = !wanted;
      queueMicrotask(obey);
    },
  };
  return { host, fit };
}
