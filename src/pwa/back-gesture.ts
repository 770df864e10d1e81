export interface BackGesture {
  /** While armed, Back stays in the game. Otherwise it leaves, as it does from any app's first screen. */
  arm(wanted: boolean): void
}

/** Catches the system's Back gesture by keeping one spare entry in the history. */
export function watchBack(onBack: () => void): BackGesture {
  const SPARE = 'spare'
  let wanted = false
  let unwinding = false

  function settle(): void {
    const armed = history.state === SPARE
    if (unwinding || armed === wanted) return
    if (wanted) history.pushState(SPARE, '')
    else {
      unwinding = true
      history.back()
    }
  }

  addEventListener('popstate', () => {
    if (!unwinding && history.state !== SPARE) onBack()
    unwinding = false
    settle()
  })
  return {
    arm(next) {
      wanted = next
      settle()
    },
  }
}
