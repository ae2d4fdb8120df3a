# From the repository's root: docker build -f docs/deploy/Dockerfile -t erating .
FROM python:3.12-slim
RUN apt-get update && apt-get install -y --no-install-recommends tesseract-ocr tesseract-ocr-rus \
    && rm -r /var/lib/apt/lists/*
COPY pyproject.toml README.md /source/
COPY bot /source/bot
COPY rating /source/rating
RUN pip install --no-cache-dir '/source[postgres,pictures]' && rm -r /source \
    && useradd --system --home-dir /data erating && install -d -o erating /data
USER erating
WORKDIR /data
VOLUME /data
ENV ERATING_HOST=0.0.0.0 ERATING_PORT=8080
EXPOSE 8080
HEALTHCHECK CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8080/health')"]
CMD ["erating", "serve"]
