# glmnet on the Lasso and the elastic net, with no intercept. Each lambda is on scikit-learn's scale.
suppressMessages(library(glmnet))

# glmnet divides its ridge term by the size of y.
call_glmnet <- function(fitter, x, y, lambdas, l1Ratio, thresh, weights = rep(1, length(y)), ...) {
  lambda_scale <- l1Ratio + (1 - l1Ratio) * sqrt(weighted.mean(y^2, weights))
  fit <- fitter(
    x, y,
    weights = weights, lambda = lambdas * lambda_scale, alpha = l1Ratio / lambda_scale,
    intercept = FALSE, standardize = FALSE, control = list(thresh = thresh, maxit = 1e9), ...
  )
  list(fit = fit, lambda_scale = lambda_scale)
}

fit_path <- function(...) {
  list(coefficients = call_glmnet(glmnet, ...)$fit$beta)
}

cross_validate <- function(folds, ...) {
  with(call_glmnet(cv.glmnet, foldid = folds + 1, ...), {
    list(coefficients = fit$glmnet.fit$beta[, fit$index["min", 1], drop = FALSE], lambda = fit$lambda.min / lambda_scale)
  })
}

cross_validate_defaults <- function(x, y) {
  list(lambda = cv.glmnet(x, y)$lambda.min)
}

# Reads a CSV file, one-hot encodes its categories, with every level of the first, into a sparse matrix, and cross-validates.
cross_validate_file <- function(file) {
  table <- read.csv(file, stringsAsFactors = TRUE)
  cross_validate_defaults(Matrix::sparse.model.matrix(y ~ . - 1, table), table$y)
}
