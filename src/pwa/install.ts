/** `prompt`: the browser installs on request. `manual`: iOS, where the player needs instructions. */
export type Install = 'prompt' | 'manual' | 'none'

export interface Installer {
  /** Shows the browser's own install dialog, if it has offered one. */
  prompt(): void
}

interface InstallOffer extends Event {
  prompt(): Promise<unknown>
}

export function watchInstall(onChange: (install: Install) => void): Installer {
  let offer: InstallOffer | null = null
  function setOffer(next: InstallOffer | null): void {
    offer = next
    onChange(offer ? 'prompt' : 'none')
  }

  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault()
    setOffer(event as InstallOffer)
  })
  addEventListener('appinstalled', () => setOffer(null))
  // Only Apple's browsers have this flag, and it is false until the game runs from the home screen.
  const { standalone } = navigator as { standalone?: boolean }
  if (standalone === false && navigator.maxTouchPoints > 0) queueMicrotask(() => onChange('manual'))

  return {
    prompt() {
      void offer?.prompt()
      // An offer can be shown only once. If it is turned down, the browser makes a new one.
      setOffer(null)
    },
  }
}
