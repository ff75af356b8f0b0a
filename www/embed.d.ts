/** Made by tools/vite/embed.ts. */
declare module "embed:*" {
  const text: string;
  export default text;
}
