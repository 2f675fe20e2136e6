# gglasso on the group Lasso, with no intercept: |y - Xb|^2 / 2n + lambda * (the sum of the groups' norms).
suppressMessages(library(gglasso))

fit_path <- function(x, y, groupSize, lambdas, eps) {
  group_count <- ncol(x) / groupSize
  fit <- gglasso(
    x, y,
    group = rep(seq_len(group_count), each = groupSize), pf = rep(1, group_count),
    loss = "ls", lambda = lambdas, eps = eps, intercept = FALSE
  )
  list(coefficients = fit$beta)
}
