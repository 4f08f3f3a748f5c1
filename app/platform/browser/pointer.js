// The mouse, pens and fingers. `send` calls a function of exports.cpp. `used` is told whether the pointer in use is a
// finger, and `tapped` is called while the browser still counts a tap as the user's own act.
function forwardPointer(canvas, send, {used, tapped}) {
  const [left, right, middle] = [0, 1, 2];
  const placeOf = (event) =>
      [event.clientX * canvas.width / canvas.clientWidth, event.clientY * canvas.height / canvas.clientHeight];
  const pathOf = (event) => event.getCoalescedEvents?.().length ? event.getCoalescedEvents() : [event];

  let held = 0;  // A bit a button, as in PointerEvent.buttons.
  function hold(buttons) {
    for (const number of [left, right, middle]) {
      if ((buttons ^ held) >> number & 1) send("button", number, buttons >> number & 1);
    }
    held = buttons;
  }

  // The program tells taps, swipes and pinches apart.
  let endedATap = false;
  function fingerChanged(event, phase) {
    used(true);
    for (const each of event.type === "pointermove" ? pathOf(event) : [event])
      endedATap = send("finger", event.pointerId, phase, ...placeOf(each), (performance.now() - each.timeStamp) / 1000);
  }
  canvas.addEventListener("touchend", (event) => {
    // The mouse events that would follow would take the focus from a field.
    if (event.cancelable) event.preventDefault();
    if (endedATap) tapped();
  });

  function mouseChanged(event) {
    // Ctrl or Shift may have gone down while another window had the keys.
    if (event.type === "pointerdown") send("key", "", 0, event.ctrlKey || event.metaKey, event.shiftKey);
    for (const each of pathOf(event)) send("move", ...placeOf(each));
    hold(event.buttons);
    if (event.pointerType === "mouse" && (event.buttons || event.movementX || event.movementY)) used(false);
  }

  // In the order of Finger::Phase.
  ["pointerdown", "pointermove", "pointerup", "pointercancel"].forEach((type, phase) => canvas.addEventListener(type, (event) => {
    if (type === "pointerdown") canvas.setPointerCapture(event.pointerId);
    (event.pointerType === "touch" ? fingerChanged : mouseChanged)(event, phase);
  }));
  // What a finger last touched stays pointed at, since it cannot hover.
  canvas.addEventListener("pointerleave", (event) => event.pointerType !== "touch" && send("leave"));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("mousedown", (event) => event.button === 1 && event.preventDefault());
}

function forwardWheel(canvas, send) {
  // The program zooms, scrolls and turns pieces by whole notches.
  let turned = 0;
  function turnWheel(notches) {
    turned += notches;
    const whole = Math.trunc(turned);
    if (whole !== 0) send("wheel", whole);
    turned -= whole;
  }

  canvas.addEventListener("wheel", (event) => {
    event.preventDefault();
    const perNotch = [100, 3, 1][event.deltaMode];
    // A touchpad's pinch comes as small turns with Ctrl.
    const pinching = event.ctrlKey && Math.abs(event.deltaY) < 50 && event.deltaMode === 0;
    turnWheel(-event.deltaY / (pinching ? 15 : perNotch));
  }, {passive: false});
}
