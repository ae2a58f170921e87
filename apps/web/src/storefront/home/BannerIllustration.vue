<template>
  <svg viewBox="0 0 400 190" aria-hidden="true">
    <rect x="28" y="84" width="112" height="104" rx="10" fill="#ffd9ae" />
    <path d="M72 84h24v40l-12-8-12 8z" fill="#e6622f" />
    <path d="M184 66V42a32 32 0 0 1 64 0v24" fill="none" stroke="#ffd9ae" stroke-width="8" />
    <path d="M162 54h108l9 124a10 10 0 0 1-10 10H163a10 10 0 0 1-10-10z" fill="#fff" />
    <path
      d="M190 108a26 26 0 0 0 52 0"
      fill="none"
      stroke="#c8321f"
      stroke-width="8"
      stroke-linecap="round"
    />
    <path d="M334 136c-34-8-38-40-32-58 22 8 32 28 32 58 0-44 14-66 36-76 8 30-4 64-36 76" fill="#ffeeda" />
    <path d="M300 134h68l-7 46a10 10 0 0 1-10 8h-34a10 10 0 0 1-10-8z" fill="#ffc485" />
  </svg>
</template>
