# Writes table.json and glmnet.json. Run `Rscript glmnet.R` in this directory, with glmnet 5 and jsonlite.
library(glmnet)
set.seed(1)

# The columns differ in mean and scale, and y has neither mean 0 nor deviation 1, so that every conversion matters.
row_count <- 40
x <- round(t(t(matrix(rnorm(row_count * 5), row_count)) * c(1, 3, 0.5, 2, 1) + c(0, 2, 1, -1, 3)), 2)
y <- round(drop(x %*% c(2, -0.5, 3, 0, 0.4)) + 4 + 2 * rnorm(row_count), 2)
weights <- sample(1:5, row_count, replace = TRUE)
folds <- sample(rep(1:4, c(7, 9, 11, 13)))

write_fixture <- function(value, path) jsonlite::write_json(value, path, digits = I(12), auto_unbox = TRUE)
write_fixture(list(x = x, y = y, weights = weights, folds = folds), "table.json")

control <- list(thresh = 1e-20)
fit_case <- function(..., weighted = FALSE) {
  model <- glmnet(x, y, weights = if (weighted) weights, control = control, ...)
  list(arguments = list(..., weighted = weighted), coefficients = as.vector(coef(model)))
}
fits <- list(
  "the Lasso" = fit_case(lambda = 0.3),
  "the Lasso with weights" = fit_case(lambda = 0.3, weighted = TRUE),
  "the Lasso without an intercept" = fit_case(lambda = 0.3, intercept = FALSE),
  "the Lasso without standardization" = fit_case(lambda = 0.3, standardize = FALSE),
  "limits" = fit_case(lambda = 0.1, lower.limits = -0.2, upper.limits = 1.5),
  "ridge" = fit_case(lambda = 2, alpha = 0),
  "the elastic net" = fit_case(lambda = 0.6, alpha = 0.4),
  "the elastic net with weights" = fit_case(lambda = 0.6, alpha = 0.4, weighted = TRUE),
  "the elastic net without standardization" = fit_case(lambda = 0.6, alpha = 0.4, standardize = FALSE),
  "the elastic net with weights and no intercept" =
    fit_case(lambda = 0.6, alpha = 0.4, weighted = TRUE, intercept = FALSE),
  "penalty factors" = fit_case(lambda = 0.3, alpha = 0.7, penalty.factor = c(0, 3, 1, 4, 0.5)),
  "an excluded column" = fit_case(lambda = 0.3, penalty.factor = c(0, 3, 1, 4, 0.5), exclude = 2),
  "an infinite penalty factor" = fit_case(lambda = 0.3, penalty.factor = c(0, Inf, 1, 4, 0.5))
)

cross_validate <- function(lambda) {
  cv <- cv.glmnet(x, y, weights = weights, foldid = folds, lambda = lambda, control = control)
  cv[c("lambda", "cvm", "cvsd", "lambda.min", "lambda.1se")]
}
default_grid <- cross_validate(NULL)[c("lambda", "lambda.1se")]
write_fixture(
  list(
    version = as.character(packageVersion("glmnet")),
    fits = fits,
    defaultGrid = default_grid,
    givenGrid = cross_validate(2^seq(1, -6, by = -0.5))
  ),
  "glmnet.json"
)
