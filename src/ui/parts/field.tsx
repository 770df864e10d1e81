import type { JSX } from 'preact'

interface FieldProps {
  label: string
  value: string
  placeholder?: string
  maxLength?: number
  onChange: (value: string) => void
}

/** One line of text, exactly as typed. */
export function Field({ label, value, placeholder, maxLength, onChange }: FieldProps): JSX.Element {
  return (
    <label class="field">
      <small>{label}</small>
      <input
        {...{ value, placeholder, maxLength }}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        enterkeyhint="done"
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
        onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
      />
    </label>
  )
}
