from sklearn.isotonic import isotonic_regression


def fit(y):
    return {"coefficients": isotonic_regression(y)}
